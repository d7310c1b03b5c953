import type { Timer } from '@rtskit/timer-dialog'
import { type Entity, isTrueFoe } from '../entity'
import { rifts } from '../map/layout'
import { keeper } from '../players'
import { kill } from '../units/lifecycle'
import { createMusterDialog, standDown } from '../units/muster'
import type { World } from '../world'
import { recordIncome } from './ledger'
import { countFarms, createBoard, showObjectives } from './objectives'
import { layOut } from './opening'
import { recordOf } from './progress'
import type { TimerTag } from './timer-tags'
import { beginWaves, callWave } from './waves'

export const nightMs = 600_000
const ledgerMs = 20_000
const ticksBetweenWarnings = 200

function end(world: World, result: 'victory' | 'defeat', reason: string): void {
  if (world.progress.ending) return
  world.progress.ending = { result, reason }
  recordIncome(world)
}

function onExpiry(world: World, timer: Timer<TimerTag>): void {
  const { tag } = timer
  if (tag?.kind === 'dawn') end(world, 'victory', 'Dawn has come, and the Beacon still burns.')
  if (tag?.kind === 'wave') callWave(world)
  if (tag?.kind === 'ledger') recordIncome(world)
  if (tag?.kind === 'muster') standDown(world, tag.player)
  if (tag?.kind === 'illusion') {
    const illusion = world.entities.get(tag.entity)
    if (illusion) kill(world, illusion)
    timer.destroy()
  }
  showObjectives(world)
}

function onDeath(world: World, victim: Entity, killer: Entity | undefined): void {
  const { progress } = world
  const record = killer && recordOf(world, killer.owner)
  if (record && isTrueFoe(killer, victim)) record.kills++
  if (victim.side === 'wilds') {
    progress.camps = progress.camps.map((camp) => camp.filter((id) => id !== victim.id))
  }
  if (victim.type.hero) world.notify('Your Warden has fallen.', victim, victim.owner)
  if (killer && victim.type.kind === 'building') {
    world.notify(`Your ${victim.type.name} has been destroyed.`, victim, victim.owner)
  }
  if (victim.owner === keeper) end(world, 'defeat', 'The Beacon has gone out.')
  if (victim.type.id === 'rift') {
    world.notify('A rift has been closed.', victim)
    if (++progress.riftsClosed === rifts.length) end(world, 'victory', 'Every rift is closed.')
  }
  showObjectives(world)
}

function warn(world: World, victim: Entity): void {
  if (victim.owner !== keeper || world.tick < world.progress.warned + ticksBetweenWarnings) return
  world.progress.warned = world.tick
  world.notify('The Beacon is under attack!', victim)
}

/** Listens for what the mission counts. A new match and a loaded one both need it. */
export function followMission(world: World): void {
  world.timers.on('expired', (timer) => onExpiry(world, timer))
  world.on('death', (victim, killer) => onDeath(world, victim, killer))
  world.on('strike', (_attacker, victim) => warn(world, victim))
  world.production.on('completed', ({ type, owner }) => {
    if (type === 'farm') countFarms(world, owner)
  })
}

export function beginMission(world: World): void {
  layOut(world)
  const dawn = world.timers.create({ tag: { kind: 'dawn' } })
  dawn.start(nightMs)
  world.dialogs.create(dawn, { title: 'Dawn', displayed: true })
  beginWaves(world)
  world.timers.create({ tag: { kind: 'ledger' } }).start(ledgerMs, { periodic: true })
  for (const { player, name, color } of world.defenders)
    world.boards.setPlayer(player, { name, color })
  world.progress.defenders = world.defenders.map(({ player }) => ({
    player,
    kills: 0,
    farms: 0,
    board: createBoard(world, player),
    muster: createMusterDialog(world, player),
    income: [],
  }))
  showObjectives(world)
}
