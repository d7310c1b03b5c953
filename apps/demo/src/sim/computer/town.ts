import type { Command } from '../../protocol/commands'
import {
  distance,
  footprint,
  Ground,
  type Point,
  snapBuilding,
  tileCenter,
  tileSize,
} from '../../protocol/space'
import type { UnitType } from '../content'
import { nearestTile } from '../map/grid'
import { beacon, ground } from '../map/layout'
import { mineAt } from '../units/placement'
import { isBuild } from '../units/plans'
import type { Survey } from './survey'

/**
 * How many of each type to have or to be making, most urgent first. For a research, the number is a
 * level.
 */
const plan: readonly (readonly [type: string, count: number])[] = [
  ['hall', 1],
  ['sett', 7],
  ['barr', 1],
  ['sett', 9],
  ['pike', 2],
  ['shri', 1],
  ['bowm', 1],
  ['Ward', 1],
  ['root', 1],
  ['glow', 5],
  ['pike', 3],
  ['bowm', 3],
  ['rune', 1],
  ['chan', 5],
  ['towr', 2],
  ['forg', 1],
  ['glow', 6],
  ['pike', 4],
  ['bowm', 5],
  ['edge', 1],
  ['join', 1],
  ['keep', 1],
  ['mail', 1],
  ['barr', 2],
  ['towr', 4],
  ['dril', 1],
  ['ride', 2],
  ['bowm', 7],
  ['edge', 2],
  ['mail', 2],
  ['ride', 4],
  ['towr', 6],
  ['edge', 3],
  ['mail', 3],
  ['bowm', 10],
  ['ride', 8],
]

/** Leaves a free lane around the building, and avoids the roads and the miners' path. */
function choosePlace({ world, base }: Survey, type: UnitType): Point | undefined {
  if (type.onMine) return base.mines.slice(1).find((mine) => mineAt(world, mine))
  const [mine = base.hall] = base.mines
  const lane = { x: (mine.x + base.hall.x) / 2, y: (mine.y + base.hall.y) / 2 }
  const suits = (tile: number): boolean => {
    const center = snapBuilding(tileCenter(tile), type.size)
    return (
      world.grid.isOpen(tile) &&
      distance(center, lane) > tileSize * 3 &&
      footprint(center, type.size + 2).every((around) => world.grid.isOpen(around)) &&
      footprint(center, type.size).every((under) => ground[under] !== Ground.road)
    )
  }
  if (type.id === 'hall' && world.grid.fits(base.hall.x, base.hall.y)) return base.hall
  const outpost = { x: (base.post.x + beacon.x) / 2, y: beacon.y + tileSize }
  const near = type.damage > 0 ? outpost : { x: base.hall.x, y: base.hall.y - tileSize }
  const tile = nearestTile(near, suits, base.hall, 10)
  return tile === undefined ? undefined : tileCenter(tile)
}

function countOf({ world, player, owned }: Survey, type: string): number {
  const queued = owned
    .filter((entity) => entity.type.kind === 'building' && entity.activity !== 'site')
    .flatMap(({ id }) => world.production.view(id)?.items ?? [])
    .filter((item) => item.type === type).length
  if (!world.content.types.has(type)) return queued + world.production.researchLevel(player, type)
  const kin = { hall: 'keep', sett: 'mili' }[type]
  return queued + owned.filter((entity) => [type, kin].includes(entity.type.id)).length
}

/** The command that starts one more, or `'save'` if only the money is missing. */
function start(survey: Survey, id: string): Command | 'save' | undefined {
  const { world, owned } = survey
  const type = world.content.types.get(id)
  const isBuilt = type?.kind === 'building' && id !== 'keep'
  // A mustered settler may have this building in its plan already.
  if (isBuilt && owned.some(({ shelved }) => shelved.some(isBuild))) return undefined
  const makers = isBuilt
    ? owned.filter(({ order }) => order.kind === 'chop' || order.kind === 'mine').slice(-1)
    : owned.filter(
        (maker) =>
          maker.type.kind === 'building' &&
          (world.production.view(maker.id)?.items.length ?? 0) < 2,
      )
  for (const maker of makers) {
    const verdict = world.production.check(maker.id, id)
    if (!verdict.ok && verdict.reason === 'resource') return 'save'
    if (!verdict.ok) continue
    if (!isBuilt) return { kind: 'produce', producer: maker.id, type: id }
    const at = choosePlace(survey, type)
    return at && { kind: 'build', builder: maker.id, type: id, at }
  }
  return undefined
}

function needsFarm({ world, player, all }: Survey): boolean {
  const { used, made } = world.economy.food.of(player)
  const coming = all('farm').some(({ activity }) => activity === 'site')
  const ceiling = world.setup.ruleset.economy.foodCeiling || Number.POSITIVE_INFINITY
  return !coming && made < ceiling && used + 5 > made
}

/** Buys the first thing in the plan that is missing, or saves money for it. */
export function* growTown(survey: Survey): Generator<Command> {
  const { world, player, owned, all } = survey
  // A building is paid for when its builder arrives, so the money must still be there.
  if (owned.some(({ order }) => order.kind === 'build')) return
  const hero = world.progress.fallen.find(({ owner }) => owner === player)
  const [shrine] = all('shri')
  if (hero && shrine && world.production.view(shrine.id)?.state === 'idle') {
    yield { kind: 'revive', producer: shrine.id, hero: hero.id }
    return
  }
  const farm = needsFarm(survey) ? start(survey, 'farm') : undefined
  if (farm) {
    if (farm !== 'save') yield farm
    return
  }
  const counts = new Map<string, number>()
  for (const [type, wanted] of plan) {
    const count = counts.get(type) ?? countOf(survey, type)
    counts.set(type, count)
    const command = count < wanted ? start(survey, type) : undefined
    if (!command) continue
    if (command !== 'save') yield command
    return
  }
}
