import { checkBoolean, checkRecord, checkSpelling, type KnownKeys } from '@rtskit/common/checks'
import type { Position } from '@rtskit/common/host'
import { type ByResource, byResource, type ResourceList } from '../rules/resources'
import type { EconomyState } from '../state'
import { type BountyDice, readDice } from './dice'
import { connectedOnly } from './viewers'

/** What killing a unit pays, by resource: a fixed amount, or dice. */
export type Bounty<Resource extends string = string> = {
  readonly [Name in Resource]?: number | BountyDice
}

/** A death that may pay bounty. */
export interface Kill<Resource extends string = string, At = Position> {
  /** The player who made the kill. Without one, nothing is paid. */
  readonly killer?: number | undefined
  /** The player who owned the dead unit. */
  readonly victim: number
  /** What the dead unit is worth. */
  readonly bounty: Bounty<Resource>
  /** Where it died. The gain carries this. */
  readonly at?: At | undefined
  /** An illusion pays nothing. Default: `false`. */
  readonly illusion?: boolean | undefined
}

const killKeys: KnownKeys<Kill> = {
  killer: 'number',
  victim: 'number',
  bounty: 'object',
  at: ['object', 'array', 'number', 'string'],
  illusion: 'boolean',
}

/** Pays the killer, if the kill is one that pays. Returns what arrived. */
export function awardBounty<Resource extends string>(
  state: EconomyState<Resource>,
  kill: Kill<Resource, unknown>,
): ByResource<Resource, number> {
  const { accounts, resources, events } = state
  events.checkWritable()
  checkRecord(kill, 'kill')
  checkSpelling(kill, killKeys, 'kill')
  const { at, illusion = false } = kill
  const victim = accounts.get(kill.victim, 'victim')
  const killer = kill.killer === undefined ? undefined : accounts.get(kill.killer, 'killer')
  const payouts = readBounty(resources, kill.bounty)
  checkBoolean(illusion, 'illusion')
  if (!killer || !victim.givesBounty || illusion || victim.stances.isAllyOf(killer.player)) {
    return byResource(resources.names, () => 0)
  }
  const { player } = killer
  const viewers = connectedOnly(state, killer.stances.ownerOnly())
  const pay = (resource: Resource, index: number): number => {
    const payout = payouts[index]
    if (!payout) return 0
    const gross = state.dice.roll(payout)
    const amount = killer.stock(index).credit(gross, 'bounty')
    events.sendGain(killer, { player, resource, amount, gross, kind: 'bounty', at, viewers })
    return amount
  }
  return events.transaction(() => byResource(resources.names, pay))
}

/** Checks a bounty, and returns its dice by the index of the resource. */
function readBounty(resources: ResourceList, bounty: Bounty): (Required<BountyDice> | undefined)[] {
  checkRecord(bounty, 'bounty')
  const payouts: Required<BountyDice>[] = []
  for (const resource in bounty) {
    const index = resources.indexOf(resource)
    const given = bounty[resource]
    if (given !== undefined) payouts[index] = readDice(given, resource)
  }
  return payouts
}
