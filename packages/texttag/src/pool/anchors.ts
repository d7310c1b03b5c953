import type { Position } from '@rtskit/common/host'
import { AnchorPlace, MovingAnchor } from './moving-anchor'
import type { PooledLabel } from './pooled-label'
import { joinStack, leaveStack, resizeInStack } from './stacks'
import type { Anchoring, GroupKey } from './types'

type Anchor = MovingAnchor<PooledLabel>

/** Gives each label its anchor, and keeps the anchors that move. */
export class Anchors {
  /** Every moving anchor, by its index. The free ones are used again. */
  readonly moving: Anchor[] = []
  /**
   * For each of them, the last time at which its place changes, in µs. It is -1 for a free one. A
   * renderer reads this list to skip the anchors that are at rest.
   */
  readonly changesUntil: number[] = []
  readonly #free: Anchor[] = []
  readonly #byStackKey = new Map<GroupKey, Anchor>()
  readonly #before = new AnchorPlace()
  readonly #onShifted: (label: PooledLabel) => void

  /** `onShifted` is called for each label whose level in its stack has to change. */
  constructor(onShifted: (label: PooledLabel) => void) {
    this.#onShifted = onShifted
  }

  get hasMoving(): boolean {
    return this.#free.length < this.moving.length
  }

  /** Anchors a label, in the stack with the key if one is given. Set its text and style first. */
  place(
    label: PooledLabel,
    at: Position,
    anchoring: Anchoring,
    stackKey: GroupKey | undefined,
    now: number,
  ): void {
    const { follow, lift } = anchoring
    if (label.moving && (stackKey === undefined || stackKey !== label.moving.stackKey)) {
      this.release(label)
    }
    const x = (lift?.x ?? 0) + (follow ? 0 : at.x)
    const y = (lift?.y ?? 0) + (follow ? 0 : at.y)
    const z = (lift?.z ?? 0) + (follow ? 0 : (at.z ?? 0))
    if (!follow && stackKey === undefined) {
      label.x = x
      label.y = y
      label.z = z
      return
    }
    const stack = stackKey === undefined ? undefined : this.#byStackKey.get(stackKey)
    const anchor = stack ?? this.#take(stackKey)
    stack?.read(this.#before, now)
    anchor.x = x
    anchor.y = y
    anchor.z = z
    anchor.target = follow ? at : undefined
    if (stackKey === undefined) label.stackLevel = 0
    else if (label.moving) resizeInStack(label, anchor, this.#onShifted)
    else this.#before.height -= joinStack(label, anchor, this.#onShifted)
    label.moving = anchor
    if (stack) stack.easeFrom(this.#before, now)
    this.#markChanged(anchor, now)
  }

  /** Call it after the text or the style of a label in a stack has changed. */
  resize(label: PooledLabel, now: number): void {
    const stack = label.moving as Anchor
    stack.read(this.#before, now)
    if (!resizeInStack(label, stack, this.#onShifted)) return
    stack.easeFrom(this.#before, now)
    this.#markChanged(stack, now)
  }

  /** Takes a label off its moving anchor. The anchor is freed with its last label. */
  release(label: PooledLabel): void {
    const anchor = label.moving as Anchor
    label.moving = undefined
    if (anchor.stackKey !== undefined) {
      leaveStack(label, anchor)
      if (anchor.newest) return
      this.#byStackKey.delete(anchor.stackKey)
    }
    anchor.stackKey = anchor.target = undefined
    this.changesUntil[anchor.index] = -1
    this.#free.push(anchor)
  }

  #take(stackKey: GroupKey | undefined): Anchor {
    let anchor = this.#free.pop()
    if (!anchor) {
      anchor = new MovingAnchor<PooledLabel>(this.moving.length)
      this.moving.push(anchor)
    }
    anchor.stackKey = stackKey
    anchor.height = anchor.settlesAt = 0
    if (stackKey !== undefined) this.#byStackKey.set(stackKey, anchor)
    return anchor
  }

  #markChanged({ index, target, settlesAt }: Anchor, now: number): void {
    this.changesUntil[index] = target ? Number.POSITIVE_INFINITY : Math.max(now, settlesAt)
  }
}
