import { distance, type Point } from '../../protocol/space'
import { canBeHurt, type Entity, gap, giveOrder, isTrueFoe, levelOf, positionOf } from '../entity'
import { areFoes } from '../players'
import type { World } from '../world'
import { kill, spawn } from './lifecycle'
import { approach, walk } from './movement'

/** Ticks between a unit's searches for enemies. */
const lookEvery = 4
const noticeRange = 480
const campNoticeRange = 210
const helpRange = 260
const illusionMs = 15_000

function isFighter({ type }: Entity): boolean {
  return type.damage > 0 && !type.gathers
}

/** The nearest enemy. One that cannot attack counts as further away. */
function look(world: World, unit: Entity): Entity | undefined {
  let best: Entity | undefined
  let bestScore = Number.POSITIVE_INFINITY
  const range = unit.side === 'wilds' ? campNoticeRange : noticeRange
  world.neighbours.forEach(unit, range, (other) => {
    if (!areFoes(unit.side, other.side) || other.health === 0 || !canBeHurt(other)) return
    // Idle units do not attack a sleeping camp.
    if (other.side === 'wilds' && other.foe === 0 && unit.order.kind === 'guard') return
    const away = gap(unit, other)
    if (unit.type.speed === 0 && away > unit.type.range) return
    const score = away + (isFighter(other) ? 0 : 220)
    if (score >= bestScore) return
    best = other
    bestScore = score
  })
  return best
}

function callForHelp(world: World, victim: Entity, attacker: Entity): void {
  if (victim.foe !== 0 || !areFoes(victim.side, attacker.side)) return
  world.neighbours.forEach(victim, helpRange, (friend) => {
    if (friend.side !== victim.side || friend.foe !== 0 || !isFighter(friend)) return
    if (friend.order.kind === 'guard' || friend.order.kind === 'advance') friend.foe = attacker.id
  })
}

function conjure(world: World, trickster: Entity): void {
  trickster.conjured = true
  for (let made = 0; made < trickster.type.illusions; made++) {
    const double = spawn(world, trickster.type.id, trickster.owner, trickster)
    double.illusion = double.conjured = true
    double.health = trickster.health
    giveOrder(double, trickster.order)
    world.timers.create({ tag: { kind: 'illusion', entity: double.id } }).start(illusionMs)
  }
}

function rollDamage(world: World, attacker: Entity, victim: Entity): number {
  const { production } = world
  const edge = 0.15 * production.researchLevel(attacker.owner, 'edge')
  const mail = victim.type.speed > 0 ? 2 * production.researchLevel(victim.owner, 'mail') : 0
  const strength = 1 + edge + 0.12 * levelOf(attacker)
  const armor = victim.type.armor + mail + levelOf(victim)
  return (attacker.type.damage * strength * (0.85 + 0.3 * world.random())) / (1 + 0.06 * armor)
}

function strike(world: World, attacker: Entity, victim: Entity): void {
  attacker.nextStrike = world.tick + attacker.type.cooldown
  if (attacker.type.illusions > 0 && !attacker.conjured) conjure(world, attacker)
  callForHelp(world, victim, attacker)
  const missChance = attacker.illusion ? 1 : attacker.type.missChance + victim.type.evasion
  if (world.random() < missChance) {
    world.emit('strike', attacker, victim, 0, false)
    return
  }
  const critical = world.random() < attacker.type.criticalChance
  const multiple = (critical ? 2 : 1) * (victim.illusion ? 3 : 1)
  const damage = Math.ceil(rollDamage(world, attacker, victim) * multiple)
  victim.health = Math.max(0, victim.health - damage)
  world.emit('strike', attacker, victim, damage, critical)
  if (victim.health > 0) return
  if (attacker.type.hero && isTrueFoe(attacker, victim))
    attacker.experience += victim.type.maxHealth
  kill(world, victim, attacker)
}

/** Moves into range and strikes. Returns `false` if the victim cannot be attacked. */
export function fight(world: World, unit: Entity, victim: Entity | undefined): boolean {
  if (!victim || !canBeHurt(victim)) return false
  if (gap(unit, victim) <= unit.type.range) {
    unit.activity = 'attack'
    if (unit.route.length > 0) unit.route = []
    if (world.tick >= unit.nextStrike) strike(world, unit, victim)
    return true
  }
  if (unit.type.speed === 0) return false
  const { size } = victim.type
  const progress =
    size > 0 ? approach(world, unit, victim, size) : walk(world, unit, positionOf(victim))
  return progress !== 'stuck'
}

/**
 * Fights whatever is near, but stays within `leash` of `post`. Returns `true` if the unit is
 * fighting.
 */
export function engage(world: World, unit: Entity, post: Point, leash: number): boolean {
  if (unit.type.damage === 0) return false
  let foe = world.entities.get(unit.foe)
  const busy = foe !== undefined && isFighter(foe) && gap(unit, foe) <= unit.type.range
  if (!busy && (world.tick + unit.id) % lookEvery === 0) foe = look(world, unit) ?? foe
  if (foe && distance(foe, post) > leash) foe = undefined
  if ((foe?.id ?? 0) !== unit.foe) unit.route = []
  unit.foe = foe && fight(world, unit, foe) ? foe.id : 0
  return unit.foe !== 0
}
