import type { Command } from '../../protocol/commands'
import { tileCenter } from '../../protocol/space'
import type { Entity } from '../entity'
import { findTree } from '../units/gathering'
import { crewSize } from '../units/mines'
import { nearest } from '../units/placement'
import { sendTo } from './groups'
import type { Survey } from './survey'

const minersWanted = 6

function* toTrees({ world, base }: Survey, worker: Entity): Generator<Command> {
  const tile = findTree(world, worker, base.hall)
  if (tile !== undefined) yield { kind: 'order', units: [worker.id], at: tileCenter(tile) }
}

/** Finds work for a worker who has none, and moves a spare miner to the trees. */
export function* assignWork(survey: Survey): Generator<Command> {
  const { world, base, owned } = survey
  const workingAt = (mine: Entity): number =>
    owned.filter(({ order }) => order.kind === 'crew' && order.target === mine.id).length
  const miners = owned.filter(({ order }) => order.kind === 'mine')
  const spare = miners.length > minersWanted ? miners.at(-1) : undefined
  if (spare?.carrying === 'none') yield* toTrees(survey, spare)

  const idle = owned.find(({ type, order }) => type.gathers && order.kind === 'guard')
  if (!idle) return
  const { gathering } = idle.type
  const mine =
    gathering !== 'carry'
      ? owned.find((own) => own.type.workedBy === gathering && workingAt(own) < crewSize)
      : miners.length < minersWanted
        ? nearest(world.entities.values(), base.hall, ({ type }) => type.kind === 'mine')
        : undefined
  if (mine) yield sendTo(idle, mine)
  else if (gathering !== 'chant') yield* toTrees(survey, idle)
}
