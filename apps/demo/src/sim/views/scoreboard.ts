import { Leaderboards, type LeaderboardView } from '@rtskit/leaderboard'
import type { World } from '../world'

/**
 * The defenders' scores. A `Leaderboards` shows each player one board, and the world's shows the
 * objectives, so this has its own. It is made from the mission's progress, and needs no saving.
 */
export class Scoreboard {
  readonly #world: World
  readonly #boards = new Leaderboards({ formatValue: (value) => value.toLocaleString('en') })
  readonly #board = this.#boards.create({
    label: 'Scores',
    columns: [
      { key: 'kills', title: 'Kills' },
      { key: 'farms', title: 'Farms' },
      { key: 'mined', title: 'Gold mined' },
      { key: 'upkeep', title: 'Lost to upkeep' },
    ],
    style: { showRanks: true },
  })

  constructor(world: World) {
    this.#world = world
    for (const { player, name, color } of world.defenders) {
      this.#boards.setPlayer(player, { name, color })
      this.#board.add({ player })
    }
    this.#boards.setDefault(this.#board)
  }

  update(): void {
    for (const { player, kills, farms, income } of this.#world.progress.defenders) {
      const total = (part: 'mined' | 'upkeep'): number =>
        income.reduce((sum, sample) => sum + sample[part], 0)
      const values = { kills, farms, mined: total('mined'), upkeep: total('upkeep') }
      this.#board.rowOf(player)?.update({ values })
    }
    // Ties go by seat, so that a loaded match shows the same order as the one that was saved.
    this.#board.sort('player')
    this.#board.sort([
      ['kills', 'descending'],
      ['mined', 'descending'],
    ])
  }

  view(player: number): LeaderboardView {
    return this.#boards.view(player) as LeaderboardView
  }
}
