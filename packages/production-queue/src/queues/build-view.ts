import { floorMicros, toMillis } from '@rtskit/common/time'
import type { MoneyWatch } from '../payment/money-watch'
import type { Payments } from '../payment/payments'
import type { Job, Progress, Queue, QueueHolder } from '../state/records'
import type { TreasuryClock } from '../treasury/treasury-clock'
import { durationOf, endOf, hasStarted } from './progress'
import { speedOfQueue } from './queue'
import type { ItemState, QueueItem, QueueView } from './view'

interface Parts {
  readonly treasuryClock: TreasuryClock
  readonly money: MoneyWatch
  readonly payments: Payments
}

type NewItem = { -readonly [Key in keyof QueueItem]: QueueItem[Key] }

function stateOf({ phase, isHalted }: Progress): ItemState {
  return isHalted && phase !== 'waiting' && phase !== 'ready' ? 'paused' : phase
}

function isSameItem(item: QueueItem, other: QueueItem): boolean {
  return (
    item.id === other.id &&
    item.state === other.state &&
    item.endsAt === other.endsAt &&
    item.startsAt === other.startsAt &&
    item.heldProgress === other.heldProgress &&
    item.kind === other.kind &&
    item.type === other.type &&
    item.count === other.count &&
    item.level === other.level
  )
}

function hasSameFields(view: QueueView, other: QueueView): boolean {
  for (const key in view) {
    if (view[key as keyof QueueView] !== other[key as keyof QueueView]) return false
  }
  return true
}

/** For a job that keeps its own progress, because it is not paying as it works. */
function setOwnTimes(item: NewItem, progress: Progress): void {
  const { time } = progress.job.price
  const started = hasStarted(progress)
  if (started) {
    const end = endOf(progress)
    item.startsAt = toMillis(end - floorMicros(durationOf(progress, time)))
    item.endsAt = toMillis(end)
  }
  if (item.state !== 'working')
    item.heldProgress = time > 0 ? 1 - progress.left / time : Number(started)
}

/** Builds the views of queues. */
export class Views {
  readonly #parts: Parts

  constructor(parts: Parts) {
    this.#parts = parts
  }

  /** The same object until its content changes. */
  of(holder: QueueHolder): QueueView {
    const { view: old, queue } = holder
    if (
      old &&
      !holder.isViewStale &&
      (queue?.viewPaces === undefined || queue.viewPaces === this.#pacesOf(queue))
    )
      return old
    const view = this.#build(holder)
    holder.view = old && hasSameFields(view, old) ? old : Object.freeze(view)
    holder.isViewStale = false
    return holder.view
  }

  /** A number that changes whenever the times of the owner's payments may have. */
  #pacesOf({ owner }: Queue): number {
    const { money, treasuryClock } = this.#parts
    return money.viewRevision(owner.number) - treasuryClock.toOwn(0)
  }

  #build({ player, type, queue, view }: QueueHolder): QueueView {
    const items = this.#itemsOf(queue, view?.items)
    const head = items[0]
    // The head has no lane only if an old save had a dropped type before it.
    const state = head?.state === 'waiting' ? 'paused' : (head?.state ?? 'idle')
    return {
      owner: player.number,
      type: type.name,
      state,
      items,
      startsAt: head?.startsAt ?? 0,
      endsAt: head?.endsAt ?? 0,
      heldProgress: head?.heldProgress ?? 0,
      speed: queue ? speedOfQueue(queue) : 1,
      paused: queue?.paused ?? false,
      repeat: queue?.repeat ?? false,
    }
  }

  /** It keeps the items that are the same, because freezing new ones is slow. */
  #itemsOf(queue: Queue | undefined, old: readonly QueueItem[] | undefined): readonly QueueItem[] {
    const items: QueueItem[] = []
    let isSame = true
    if (queue) queue.viewPaces = undefined
    for (let job = queue?.head; job; job = job.next) {
      if (job.tech.isDropped) continue
      const item = this.#itemOf(job)
      const inSlot = old?.[items.length]
      // A job moves up one slot when the one before it ends.
      const earlier = inSlot?.id === item.id ? inSlot : old?.[items.length + 1]
      const kept = earlier && isSameItem(item, earlier) ? earlier : Object.freeze(item)
      isSame &&= kept === inSlot
      items.push(kept)
    }
    return isSame && old?.length === items.length ? old : Object.freeze(items)
  }

  #itemOf(job: Job): QueueItem {
    const { id, kind, tech, count, level, progress } = job
    const state = progress ? stateOf(progress) : 'waiting'
    const item: NewItem = {
      id,
      kind,
      type: tech.name,
      count,
      state,
      startsAt: 0,
      endsAt: 0,
      heldProgress: 0,
    }
    if (level !== undefined) item.level = level
    if (job.payment === 'drawing') this.#setPaymentTimes(item, progress as Progress)
    else if (progress) setOwnTimes(item, progress)
    return item
  }

  #setPaymentTimes(item: NewItem, { job, left }: Progress): void {
    const { payments, treasuryClock } = this.#parts
    const { progress = 0, endsAt = Infinity, duration = 0 } = payments.statusOf(job) ?? {}
    job.queue.viewPaces ??= this.#pacesOf(job.queue)
    // After a change of owner, the payment is for only the last part of the work.
    const share = left < job.price.time ? left / job.price.time : 1
    if (item.state === 'working' && endsAt < Infinity) {
      const end = treasuryClock.toOwn(endsAt)
      item.startsAt = toMillis(end - (share > 0 ? Math.round((duration * 1000) / share) : 0))
      item.endsAt = toMillis(end)
      return
    }
    if (item.state === 'working') item.state = 'resource-blocked'
    item.heldProgress = 1 - share + share * progress
  }
}
