import * as v from 'valibot'
import { whole } from '../../protocol/commands'
import type { UnitType } from '../content'
import { levelOf } from '../entity'

const defenderSchema = v.object({
  player: whole,
  kills: whole,
  /** The highest number that existed at the same time. */
  farms: whole,
  /** The ids of the player's own leaderboard and muster countdown. */
  board: whole,
  muster: whole,
  income: v.array(
    v.object({ time: whole, mined: whole, upkeep: whole, foodUsed: v.number(), tier: whole }),
  ),
})

/** How far the mission has come. */
export const progressSchema = v.object({
  /** How many waves have started. */
  waves: whole,
  /** The Gloom's units with lower ids than this have been sent in a wave. */
  calledBelow: whole,
  /** The id of the countdown to the next wave. */
  waveDialog: whole,
  /** The creatures left in each camp. */
  camps: v.array(v.array(whole)),
  riftsClosed: whole,
  /** The tick of the last warning that the Beacon is under attack. */
  warned: whole,
  fallen: v.array(v.object({ id: whole, type: v.string(), owner: whole, experience: whole })),
  defenders: v.array(defenderSchema),
  ending: v.nullable(v.object({ result: v.picklist(['victory', 'defeat']), reason: v.string() })),
})

export type Progress = v.InferOutput<typeof progressSchema>
export type DefenderRecord = v.InferOutput<typeof defenderSchema>

export function createProgress(): Progress {
  return {
    waves: 0,
    calledBelow: 0,
    waveDialog: 0,
    camps: [],
    riftsClosed: 0,
    warned: 0,
    fallen: [],
    defenders: [],
    ending: null,
  }
}

/** The part of the world that the functions below read. */
interface WithProgress {
  readonly progress: Progress
  type(name: string): UnitType
}

export function recordOf(world: WithProgress, player: number): DefenderRecord | undefined {
  return world.progress.defenders.find((record) => record.player === player)
}

/** The level that a fallen hero had reached; 0 if there is no such hero. */
export function fallenLevel(world: WithProgress, id: number): number {
  const hero = world.progress.fallen.find((fallen) => fallen.id === id)
  return hero ? levelOf({ type: world.type(hero.type), experience: hero.experience }) : 0
}
