import {
  type BarItem,
  type Color,
  type ResourceBar,
  resourceBar,
  type TextRun,
} from '@rtskit/economy/hud'
import type { VNode } from 'preact'
import type { Hud, Resource } from '../../protocol/messages'
import type { Match } from '../match'
import { Picture } from './picture'
import type { HudProps } from './props'
import { Tipped } from './tipped'

export function cssColor([red, green, blue, alpha]: Color): string {
  return `rgb(${red} ${green} ${blue} / ${alpha / 255})`
}

export function barOf({ welcome }: Match, view: Hud['resources']): ResourceBar<Resource> {
  return resourceBar(view, welcome.ruleset.economy, (key) => welcome.strings[key])
}

function colored(runs: readonly TextRun[]): VNode[] {
  return runs.map(({ text, color }, i) => (
    <span key={i} style={{ color: color && cssColor(color) }}>
      {text}
    </span>
  ))
}

/** Gold, lumber, food and upkeep. Every text, colour and tooltip comes from `resourceBar`. */
export function Resources(props: HudProps): VNode {
  const { resources, food, upkeep } = barOf(props.match, props.match.hud.value.resources)
  const items: [string, BarItem][] = Object.entries({ ...resources, food, upkeep })
  return (
    <section class="panel resources" aria-label="Resources">
      {items.map(([name, { text, color, tooltip }]) => (
        <Tipped
          key={name}
          class={name}
          aria-label={`${name} ${text}`}
          style={{ color: cssColor(color) }}
          tip={
            <>
              <strong>{colored(tooltip.headingRuns)}</strong>
              <p>{colored(tooltip.bodyRuns)}</p>
            </>
          }
        >
          {name !== 'upkeep' && <Picture {...props} name={`icon:${name}`} />}
          {text}
        </Tipped>
      ))}
    </section>
  )
}
