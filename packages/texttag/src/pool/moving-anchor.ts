import type { Position } from '@rtskit/common/host'
import { easeOut } from '../style/animations'
import type { GroupKey } from './types'

/** How long a stack takes to make room for a new label, in µs. */
const easeTime = 150_000

/** Where a moving anchor is at one moment. The fields start as fractions, so V8 stores doubles. */
export class AnchorPlace {
  x = 0.5
  y = 0.5
  z = 0.5
  /** The height of its stack, in CSS pixels. */
  height = 0.5
}

/**
 * An anchor that is read each time it is drawn. It belongs to one label that follows a target, or
 * to all the labels of a stack. A new label in a stack changes this one record, however many
 * labels it lifts.
 */
export class MovingAnchor<Label = unknown> {
  /** Its place in the pool's list of anchors, and in a renderer's table. */
  readonly index: number
  /** If there is a target, these are added to its position. */
  x = 0
  y = 0
  z = 0
  /** The host's position object that it follows. */
  target: Position | undefined = undefined
  stackKey: GroupKey | undefined = undefined
  /** The lowest label of its stack. */
  newest: Label | undefined = undefined
  /** In CSS pixels: how far the stack has been lifted since it began, once it has settled. */
  height = 0
  /** In µs: when it comes to rest. */
  settlesAt = 0
  // How far it was from its settled place when it began to ease.
  lagX = 0
  lagY = 0
  lagZ = 0
  lagHeight = 0

  constructor(index: number) {
    this.index = index
  }

  /** Fills `place`. Pass a time of `Infinity` for the settled place. */
  read(place: AnchorPlace, now: number): void {
    const { target } = this
    place.x = this.x + (target ? target.x : 0)
    place.y = this.y + (target ? target.y : 0)
    place.z = this.z + (target?.z ?? 0)
    place.height = this.height
    if (now >= this.settlesAt) return
    const lag = 1 - easeOut(1 - (this.settlesAt - now) / easeTime)
    place.x += this.lagX * lag
    place.y += this.lagY * lag
    place.z += this.lagZ * lag
    place.height += this.lagHeight * lag
  }

  /** Starts to ease from an earlier place to its present one. */
  easeFrom(from: AnchorPlace, now: number): void {
    const { target } = this
    // A target that is not finite gives NaN. The stack then does not ease from or to it.
    this.lagX = finiteOrZero(from.x - this.x - (target ? target.x : 0))
    this.lagY = finiteOrZero(from.y - this.y - (target ? target.y : 0))
    this.lagZ = finiteOrZero(from.z - this.z - (target?.z ?? 0))
    this.lagHeight = from.height - this.height
    this.settlesAt = now + easeTime
  }
}

function finiteOrZero(value: number): number {
  return Number.isFinite(value) ? value : 0
}
