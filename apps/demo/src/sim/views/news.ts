import type { TextStyle } from '@rtskit/texttag'
import { encodeLabel, sendGain } from '@rtskit/texttag/wire'
import { combatStyles, gainStyles, labelTable } from '../../protocol/labels'
import type { Effect } from '../../protocol/messages'
import type { Entity } from '../entity'
import type { World } from '../world'
import type { Viewer } from './viewer'

/** How far above the ground labels start, in world units. */
const gainHeight = 56
const hitHeight = 44

function describeStrike(victim: Entity, damage: number, critical: boolean): [string, TextStyle] {
  if (damage === 0) return ['miss', combatStyles.miss]
  if (critical) return [`${damage}!`, combatStyles.critical]
  return [`${damage}`, victim.side === 'vale' ? combatStyles.taken : combatStyles.dealt]
}

/** Sends each event, as an effect or a label, to the viewers who may know about it. */
export function spreadNews(world: World, viewers: ReadonlyMap<number, Viewer>): void {
  const { ruleset } = world.setup
  const table = labelTable(ruleset)
  const gains = { table, styles: gainStyles(ruleset), lift: { z: gainHeight } }
  // A style that cannot be sent is refused now, not when it is first used.
  for (const style of Object.values(gains.styles)) {
    encodeLabel({ text: '+1', at: { x: 0, y: 0 }, style }, table)
  }

  const tell = (effect: Effect, player?: number): void => {
    if (player !== undefined) viewers.get(player)?.effects.push(effect)
    else for (const viewer of viewers.values()) viewer.effects.push(effect)
  }
  world.on('tell', tell)

  world.economy.on('gain', (gain) => {
    sendGain(gain, (player, bytes) => viewers.get(player)?.labels.push(bytes), gains)
    const { kind, resource, at, player } = gain
    if (kind === 'bounty' && resource === 'gold' && at) tell({ kind: 'coins', at }, player)
  })

  // Every fight has a defender in it, and the defenders share their vision.
  world.on('strike', (attacker, victim, damage, critical) => {
    const [text, style] = describeStrike(victim, damage, critical)
    const at = { x: victim.x, y: victim.y, z: hitHeight }
    const bytes = encodeLabel({ text, at, style }, table)
    for (const { effects, labels } of viewers.values()) {
      effects.push({ kind: 'strike', from: attacker.id, to: victim.id, label: labels.length })
      labels.push(bytes)
    }
  })
  world.on('death', (victim) => tell({ kind: 'death', entity: victim.id }))
}
