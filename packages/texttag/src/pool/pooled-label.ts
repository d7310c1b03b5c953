import type { Appointment, Scheduled } from '@rtskit/common/time'
import type { Listed } from '../containers/unordered-list'
import type { CompiledStyle } from '../style/compiled-style'
import type { Curve } from '../style/curves'
import type { MovingAnchor } from './moving-anchor'
import type { GroupKey } from './types'

/** The record that `Eviction` keeps of a label that was permanent and is now temporary. */
export interface RestyledLabel extends Scheduled {
  readonly label: PooledLabel
}

/** The record that `Eviction` keeps of a permanent label that a full pool may drop. */
export interface OptionalLabel extends Listed {
  readonly label: PooledLabel
  /** Called just before the label is dropped. */
  readonly onEvicted: () => void
}

/** The label in one slot of a pool. When it is gone, the object is used for a later label. */
export class PooledLabel implements Appointment<PooledLabel> {
  readonly slot: number
  /** The label's id. While the slot is free, it is the id that the next label will get. */
  id: number
  /** The paint order: a newer label has a higher number. It is 0 while the slot is free. */
  order = 0
  text = ''
  /** The sum of the numbers that were merged into it. */
  total = 0
  format: ((amount: number) => string) | undefined = undefined
  style: CompiledStyle
  scale = 1
  /** Degrees, clockwise. */
  angle = 0
  /** The anchor. It is not used while the label has a moving anchor. */
  x = 0
  y = 0
  z = 0
  /** The anchor of a label that follows a target or is in a stack. */
  moving: MovingAnchor<PooledLabel> | undefined = undefined
  /** Pixels a second, added to the style's velocity. */
  driftX = 0
  driftY = 0
  /** In µs: the time at which its age was 0. While it is paused, this is its age instead. */
  time = 0
  paused = false
  mergeKey: GroupKey | undefined = undefined
  /** In µs: when it was last spawned or merged into. */
  hitAt = 0
  /**
   * In µs: how long it had been moving when a hit was last merged into it, or -1 if none was. It
   * waits at that point of its path until its new life catches up.
   */
  heldTravel = -1

  // `stacks.ts` owns these. Heights are in CSS pixels.
  /** The height of its stack when this label joined. It is lifted by all that came after. */
  stackLevel = 0
  stackHeight = 0
  above: PooledLabel | undefined = undefined
  below: PooledLabel | undefined = undefined

  // Its neighbours in the paint order.
  older: PooledLabel | undefined = undefined
  newer: PooledLabel | undefined = undefined

  // The store's `Agenda` owns these. `dueAt` is when the label expires, in µs.
  dueAt = 0
  lane = 0
  before: PooledLabel | undefined = undefined
  after: PooledLabel | undefined = undefined
  heapIndex = -1
  /** Labels that expire at the same time may do so in any order. */
  readonly ticket = 0

  // `Eviction` owns these.
  restyled: RestyledLabel | undefined = undefined
  optional: OptionalLabel | undefined = undefined

  constructor(slot: number, style: CompiledStyle) {
    this.slot = slot
    this.id = slot + 1
    this.style = style
  }

  get isMerged(): boolean {
    return this.heldTravel >= 0
  }

  get isStacked(): boolean {
    return this.moving?.stackKey !== undefined
  }

  /** The curve that it plays, if any. */
  get curve(): Curve | undefined {
    const { curve } = this.style
    return curve && this.isMerged ? curve.afterMerge : curve
  }

  /** In µs. */
  ageAt(now: number): number {
    return this.paused ? this.time : now - this.time
  }
}
