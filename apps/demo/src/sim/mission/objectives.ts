import type { Leaderboard } from '@rtskit/leaderboard'
import type { World } from '../world'
import { objectives } from './objective-list'
import { recordOf } from './progress'

const doneColor = '#7fe08a'

/** Makes a player's own board, with the objectives and then everyone's kills. Returns its id. */
export function createBoard({ boards, defenders }: World, player: number): number {
  const board = boards.create({ label: 'Objectives' })
  for (const { label } of objectives) board.add({ label })
  for (const defender of defenders) board.add({ label: 'kills', player: defender.player })
  boards.assign(player, board)
  board.display(true, player)
  return board.id
}

export function showObjectives({ boards, progress }: World): void {
  for (const record of progress.defenders) {
    const board = boards.get(record.board) as Leaderboard
    for (const [index, { goal, count }] of objectives.entries()) {
      const value = Math.min(goal, count(progress, record))
      const color = value === goal ? doneColor : null
      const row = board.rowAt(index)
      if (row.value !== value) row.update({ value, labelColor: color, valueColor: color })
    }
    for (const { player, kills } of progress.defenders)
      board.rowOf(player)?.update({ value: kills })
  }
}

export function countFarms(world: World, player: number): void {
  const record = recordOf(world, player)
  if (record) record.farms = Math.max(record.farms, world.production.count(player, 'farm'))
  showObjectives(world)
}
