import type { VNode } from 'preact'
import type { AllyView, Hud } from '../../protocol/messages'
import { Picture } from './picture'
import type { HudProps } from './props'
import { barOf, cssColor } from './resources'
import { Tipped } from './tipped'

function Holdings({ view, ...props }: HudProps & { view: Hud['resources'] }): VNode {
  const { resources, food } = barOf(props.match, view)
  return (
    <p class="amounts">
      {Object.entries({ ...resources, food }).map(([name, { text, color, tooltip }]) => (
        <span key={name} title={tooltip.heading} style={{ color: cssColor(color) }}>
          <Picture {...props} name={`icon:${name}`} />
          {text}
        </span>
      ))}
    </p>
  )
}

const absences = { here: '', away: 'Away', standIn: 'Away: computer plays' }

function Ally({ ally, ...props }: HudProps & { ally: AllyView }): VNode {
  const { name, color, computer } = props.match.player(ally.player)
  const { granted, resources } = ally
  const absence = absences[props.game.room?.presenceOf(ally.player) ?? 'here']
  return (
    <li class="panel">
      <bdi style={{ color }}>{name}</bdi>
      <Tipped
        role="switch"
        aria-checked={granted}
        aria-label={`Share control with ${name}`}
        onClick={() => props.match.send({ kind: 'share', ally: ally.player, granted: !granted })}
        tip={
          <>
            <strong>Advanced control</strong>
            <p>
              Lets this ally see your resources, income and queues, and command your units.
              {computer && ' A computer ally does the same for you.'}
            </p>
          </>
        }
      >
        Share control
      </Tipped>
      {absence && <small class="panel">{absence}</small>}
      {resources && <Holdings {...props} view={resources} />}
    </li>
  )
}

export function Allies(props: HudProps): VNode {
  return (
    <ul class="allies" aria-label="Allies">
      {props.match.hud.value.allies.map((ally) => (
        <Ally key={ally.player} {...props} ally={ally} />
      ))}
    </ul>
  )
}
