import type { Command } from '../../protocol/commands'
import { distance, type Point, tileSize } from '../../protocol/space'
import type { Entity } from '../entity'
import { beacon } from '../map/layout'
import { timeToWave } from '../mission/waves'
import { nearest } from '../units/placement'
import { groupCommands, sendTo } from './groups'
import type { Survey } from './survey'

const alarmRange = tileSize * 10
const huntersNeeded = 5
const huntMs = 30_000

/** Sends the units that are not fighting, not at the place, and not already on their way. */
function gather(army: readonly Entity[], at: Point): Generator<Command> {
  const strays = army.filter(
    ({ foe, order }) => foe === 0 && 'at' in order && distance(order.at, at) > tileSize * 3.5,
  )
  return groupCommands('attack', strays, at)
}

/** Defends the Beacon first and its own town second, and attacks camps between waves. */
export function* leadArmy({ world, base, owned, all }: Survey): Generator<Command> {
  const army = owned.filter(({ type }) => type.speed > 0 && type.damage > 0 && !type.gathers)
  const everything = [...world.entities.values()]
  const raidersNear = (point: Point): Entity[] =>
    everything.filter((other) => other.side === 'gloom' && distance(other, point) < alarmRange)

  const atHome = raidersNear(base.hall)
  const [hall] = all('hall', 'keep')
  const overrun = atHome.filter((raider) => distance(raider, base.hall) < tileSize * 5).length > 2
  if (hall && overrun && all('mili').length === 0) yield { kind: 'muster', units: [hall.id] }

  const threat = nearest(raidersNear(beacon), beacon) ?? nearest(atHome, base.hall)
  if (threat) {
    yield* gather(army, threat)
    return
  }
  // It leaves the other half of the map to the ally there.
  const spoils = everything.filter(
    ({ side, x }) => side === 'wilds' && x < beacon.x === base.hall.x < beacon.x,
  )
  const scout = army.find(({ order }) => order.kind === 'guard')
  const prize = scout && nearest(spoils, scout, ({ type }) => type.pickup !== undefined)
  if (prize && distance(prize, scout) < tileSize * 4) yield sendTo(scout, prize)
  const hunts = army.length >= huntersNeeded && timeToWave(world) > huntMs
  const quarry = hunts ? nearest(spoils, base.post, ({ type }) => type.damage > 0) : undefined
  yield* gather(army, quarry ?? base.post)
}
