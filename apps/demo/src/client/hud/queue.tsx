import { progressAt } from '@rtskit/production-queue'
import type { VNode } from 'preact'
import type { QueueView } from '../../protocol/messages'
import { Picture } from './picture'
import type { HudProps } from './props'
import { instruction } from './touch-wording'

const doing = {
  train: 'Training',
  research: 'Researching',
  upgrade: 'Upgrading to',
  construct: 'Building',
  revive: 'Reviving',
}

const holdUps: Partial<Record<QueueView['state'], string>> = {
  paused: 'Paused',
  'food-blocked': 'Waiting for food',
  'exit-blocked': 'Waiting for a way out',
}

/** A producer's queue. `progressAt` moves the bar, so the match need not send updates. */
export function Queue({
  producer,
  view,
  ...props
}: HudProps & { producer: number; view: QueueView }): VNode | null {
  const { match } = props
  const { names, refundRates } = match.welcome
  const [head] = view.items
  if (!head) return null
  const refund = Math.round(100 * refundRates[head.kind])
  const holdUp = holdUps[view.state]
  return (
    <section class="queue" aria-label="Queue">
      <label class={holdUp && 'refusal'}>
        {holdUp ?? `${doing[head.kind]} ${names[head.type]}`}
        <progress value={progressAt(view, match.mirror.now)} />
      </label>
      <div class="tiles">
        {view.items.map(({ id, type }) => (
          <button
            key={id}
            type="button"
            class="tile"
            title={`Cancel ${names[type]}`}
            onClick={() => match.send({ kind: 'cancel', producer, item: id })}
          >
            <Picture {...props} name={type} owner={view.owner} />
          </button>
        ))}
        {refund < 100 ? (
          <small>Cancelling this gives back {refund}% of its price</small>
        ) : (
          view.items.length < 6 && <small>{instruction('Click one to cancel it')}</small>
        )}
      </div>
    </section>
  )
}
