import type { VNode } from 'preact'
import type { EntityView } from '../../protocol/entities'
import { deselect } from '../input/selecting'
import { Picture } from './picture'
import type { HudProps } from './props'
import { Queue } from './queue'

/** The most that fit in the panel. */
const mostShown = 23

function Health({ percent }: { percent: number }): VNode {
  return <meter aria-label="Health" value={percent} max={100} low={30} high={60} optimum={100} />
}

function Single({ entity, ...props }: HudProps & { entity: EntityView }): VNode {
  const { mirror, hud } = props.match
  const { id, name, description, maxHealth, damage } = mirror.typeOf(entity)
  const owner = props.match.player(entity.owner)
  const queue = mirror.queues.get(entity.id)
  const { card, mines } = hud.value
  const mine = mines.find((one) => one.entity === entity.id)
  const facts = [
    entity.level > 0 && `Level ${entity.level}`,
    damage > 0 && `Base damage ${damage}`,
    entity.carrying !== 'none' && `Carrying ${entity.carrying}`,
    card?.entity === entity.id && card.gold !== null && `${card.gold} gold left`,
    mine && `Workers ${mine.workers} / ${mine.places}`,
  ].filter(Boolean)
  return (
    <>
      <div class="portrait">
        <Picture {...props} name={id} owner={entity.owner} />
        {maxHealth > 0 && (
          <>
            <Health percent={entity.health} />
            {Math.round((maxHealth * entity.health) / 100)} / {maxHealth}
          </>
        )}
      </div>
      <div class="details">
        <h2>
          {name} <bdi style={{ color: owner.color }}>{owner.name}</bdi>
        </h2>
        {queue ? (
          <Queue {...props} producer={entity.id} view={queue} />
        ) : (
          <>
            <p>{description}</p>
            <p class="facts">{facts.join(' · ')}</p>
          </>
        )}
      </div>
    </>
  )
}

function Many({ entities, ...props }: HudProps & { entities: EntityView[] }): VNode {
  const { match } = props
  return (
    <div class="tiles">
      {entities.slice(0, mostShown).map((entity) => (
        <button
          key={entity.id}
          type="button"
          class="tile"
          title={match.mirror.typeOf(entity).name}
          onClick={({ shiftKey }) => (shiftKey ? deselect(match, entity) : match.select([entity]))}
        >
          <Picture {...props} name={match.mirror.typeOf(entity).id} owner={entity.owner} />
          <Health percent={entity.health} />
        </button>
      ))}
      {entities.length > mostShown && <b>+{entities.length - mostShown}</b>}
    </div>
  )
}

export function SelectionPanel(props: HudProps): VNode | null {
  const { selected } = props.match
  const [first] = selected
  if (!first) return null
  return (
    <section class="panel selection" aria-label="Selection">
      {selected.length === 1 ? (
        <Single {...props} entity={first} />
      ) : (
        <Many {...props} entities={selected} />
      )}
    </section>
  )
}
