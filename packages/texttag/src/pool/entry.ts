import type { Appointment, Position, Scheduled } from '@rtskit/common'
import type { Look } from '../style/look'
import type { LabelKey } from './types'

/** The record that `Eviction` keeps of a label that was permanent and is now temporary. */
export interface RestyledLabel extends Scheduled {
  readonly entry: Entry
}

/** The record that `Eviction` keeps of a permanent label that a full pool may drop. */
export interface OptionalLabel {
  readonly entry: Entry
  /** Called just before the label is dropped. */
  readonly onEvicted: () => void
  /** Its position in the list of optional labels. */
  index: number
}

/** One slot of a pool, and the label that is in it. */
export class Entry implements Appointment<Entry> {
  readonly slot: number
  /** The id of the label in the slot, or of the next one. */
  id: number
  /** Rises with each label spawned; 0 while the slot is free. */
  order = 0
  text = ''
  /** The sum of the numbers merged into it. */
  total = 0
  look: Look
  /** The anchor, or what is added to the target's position. */
  x = 0
  y = 0
  z = 0
  target: Position | undefined = undefined
  /** Pixels a second, on top of the style's velocity. */
  driftX = 0
  driftY = 0
  /** In µs: when it was born or, while it is paused, its age. */
  time = 0
  paused = false
  mergeKey: LabelKey | undefined = undefined
  older: Entry | undefined = undefined
  newer: Entry | undefined = undefined
  /** When it expires, in µs. This and the next four belong to the agenda. */
  dueAt = 0
  lane = 0
  before: Entry | undefined = undefined
  after: Entry | undefined = undefined
  heapIndex = -1
  /** Labels that expire together need no order. */
  readonly ticket = 0
  followerIndex = -1
  restyled: RestyledLabel | undefined = undefined
  optional: OptionalLabel | undefined = undefined

  constructor(slot: number, look: Look) {
    this.slot = slot
    this.id = slot + 1
    this.look = look
  }

  /** In µs. */
  ageAt(now: number): number {
    return this.paused ? this.time : now - this.time
  }
}
