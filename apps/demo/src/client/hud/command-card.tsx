import type { VNode } from 'preact'
import { batchSize } from '../../protocol/commands'
import type { Button } from '../../protocol/messages'
import { type Action, offers, orders } from '../input/actions'
import { Picture } from './picture'
import type { HudProps } from './props'
import { Tipped, TipTitle } from './tipped'
import { instruction } from './touch-wording'

const columns = 4

function Price({ offer, ...props }: HudProps & { offer: Button }): VNode {
  const amounts = Object.entries({ ...offer.cost, food: offer.food }).filter(([, amount]) => amount)
  return (
    <p class="amounts">
      {amounts.map(([name, amount]) => (
        <span key={name} role="img" aria-label={`${amount} ${name}`}>
          <Picture {...props} name={`icon:${name}`} />
          {amount}
        </span>
      ))}
      <span>{Math.round(offer.time / 1000)} s</span>
    </p>
  )
}

function ActionButton({ action, ...props }: HudProps & { action: Action }): VNode {
  const { label, hotkey, offer, slot } = action
  return (
    <Tipped
      class={`tile ${offer?.state ?? ''}`}
      place={{ gridRow: 1 + Math.floor(slot / columns), gridColumn: 1 + (slot % columns) }}
      aria-label={label}
      aria-keyshortcuts={hotkey}
      aria-disabled={offer?.state === 'disabled'}
      data-repeats={offer?.repeats || undefined}
      onClick={({ shiftKey }) => action.run({ shiftKey: shiftKey || props.game.queueing.value })}
      tip={
        <>
          <TipTitle title={label} hotkey={hotkey} />
          {offer && <Price {...props} offer={offer} />}
          <p>{instruction(action.description)}</p>
          {offer?.repeats && (
            <small>
              {instruction('With Shift')}: {batchSize} come out together, in the time of{' '}
              {batchSize - 1}.
            </small>
          )}
          {offer?.refusal && <p class="refusal">{offer.refusal}</p>}
        </>
      }
    >
      <Picture {...props} name={action.icon} owner={props.match.selected[0]?.owner} />
      <kbd>{hotkey}</kbd>
      <span>{label}</span>
    </Tipped>
  )
}

/** The buttons that make things, above the buttons that give orders. Each keeps its place. */
export function CommandCard(props: HudProps): VNode | null {
  const rows = [offers(props.match), orders(props.match)].filter((actions) => actions.length > 0)
  if (rows.length === 0) return null
  return (
    <section class="panel command-card" aria-label="Commands">
      {rows.map((actions) => (
        <div key={actions[0]?.offer ? 'offers' : 'orders'}>
          {actions.map((action) => (
            <ActionButton key={action.slot} {...props} action={action} />
          ))}
        </div>
      ))}
    </section>
  )
}
