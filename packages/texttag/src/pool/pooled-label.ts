import type { Position } from '@rtskit/common/host'
import type { Appointment, Scheduled } from '@rtskit/common/time'
import type { Listed } from '../containers/unordered-list'
import type { CompiledStyle } from '../style/compiled-style'
import type { LabelKey } from './types'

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
export class PooledLabel implements Appointment<PooledLabel>, Listed {
  readonly slot: number
  /** The label's id. While the slot is free, it is the id that the next label will get. */
  id: number
  /** The paint order: a newer label has a higher number. It is 0 while the slot is free. */
  order = 0
  text = ''
  /** The sum of the numbers that were merged into it. */
  total = 0
  style: CompiledStyle
  /** The anchor. If the label has a target, this is added to the target's position. */
  x = 0
  y = 0
  z = 0
  /** The host's position object that the label follows. */
  target: Position | undefined = undefined
  /** Pixels a second, added to the style's velocity. */
  driftX = 0
  driftY = 0
  /** In µs: the time at which its age was 0. While it is paused, this is its age instead. */
  time = 0
  paused = false
  mergeKey: LabelKey | undefined = undefined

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

  /** Its index among the labels that have a target. */
  listIndex = -1

  // `Eviction` owns these.
  restyled: RestyledLabel | undefined = undefined
  optional: OptionalLabel | undefined = undefined

  constructor(slot: number, style: CompiledStyle) {
    this.slot = slot
    this.id = slot + 1
    this.style = style
  }

  /** In µs. */
  ageAt(now: number): number {
    return this.paused ? this.time : now - this.time
  }
}
