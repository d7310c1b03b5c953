import { useSignal } from '@preact/signals'
import { progressAt } from '@rtskit/production-queue'
import type { VNode } from 'preact'
import type { QueueView } from '../../protocol/messages'
import { Picture } from './picture'
import type { HudProps } from './props'
import { instruction } from './touch-wording'

interface QueueProps extends HudProps {
  readonly producer: number
  readonly view: QueueView
}

type Item = QueueView['items'][number]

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

const arrowSteps: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 }

/** The slot of the tile under a pointer, or -1. */
function slotAt({ currentTarget, clientX, clientY }: PointerEvent): number {
  const tiles = (currentTarget as Element).parentElement?.querySelectorAll('.tile') ?? []
  const under = document.elementFromPoint(clientX, clientY)
  return [...tiles].findIndex((tile) => tile.contains(under))
}

/** A click cancels an item. A drag, or an arrow key, moves it. */
function Tiles({ producer, view, ...props }: QueueProps): VNode {
  const { match } = props
  /** It is set once a pressed tile has been left, and stays until the next press. */
  const drag = useSignal<{ readonly id: Item['id']; readonly over: number } | null>(null)
  const isHeld = useSignal(false)
  const move = (item: Item['id'], slot: number): void => {
    if (view.items[slot]) match.send({ kind: 'move', producer, item, slot })
  }
  const shown = isHeld.value ? drag.value : null
  return (
    <>
      {view.items.map(({ id, type, count }, slot) => (
        <button
          key={id}
          type="button"
          class={`tile ${shown?.id === id ? 'dragged' : shown?.over === slot ? 'target' : ''}`}
          title={`Cancel ${match.welcome.names[type]}`}
          onPointerDown={({ currentTarget, pointerId, button }) => {
            drag.value = null
            isHeld.value = button === 0
            currentTarget.setPointerCapture(pointerId)
          }}
          onPointerMove={(event) => {
            const over = isHeld.value ? slotAt(event) : undefined
            if (over !== undefined && (drag.value || over !== slot)) drag.value = { id, over }
          }}
          onPointerUp={() => shown && move(id, shown.over)}
          onLostPointerCapture={() => {
            isHeld.value = false
          }}
          onClick={({ detail }) => {
            // The end of a drag is a click too. One from the keyboard has a `detail` of 0.
            if (!drag.value || detail === 0) match.send({ kind: 'cancel', producer, item: id })
          }}
          onKeyDown={(event) => {
            const step = arrowSteps[event.key]
            if (!step) return
            event.stopPropagation()
            move(id, slot + step)
          }}
        >
          <Picture {...props} name={type} owner={view.owner} />
          {count > 1 && <b>×{count}</b>}
        </button>
      ))}
    </>
  )
}

function hintFor({ items }: QueueView, refundRate: number): string {
  if (refundRate < 1) {
    return `Cancelling this gives back ${Math.round(100 * refundRate)}% of its price`
  }
  return instruction(items.length > 1 ? 'Click to cancel, drag to move' : 'Click to cancel')
}

/** A producer's queue. `progressAt` moves the bar, so the match need not send updates. */
export function Queue(props: QueueProps): VNode | null {
  const { match, view } = props
  const { names, refundRates } = match.welcome
  const [head] = view.items
  if (!head) return null
  const holdUp = holdUps[view.state]
  return (
    <section class="queue" aria-label="Queue">
      <label class={holdUp && 'refusal'}>
        {holdUp ?? `${doing[head.kind]} ${names[head.type]}`}
        {head.count > 1 && ` ×${head.count}`}
        <progress value={progressAt(view, match.mirror.now)} />
      </label>
      <div class="tiles">
        <Tiles {...props} />
        {view.items.length < 5 && <small>{hintFor(view, refundRates[head.kind])}</small>}
      </div>
    </section>
  )
}
