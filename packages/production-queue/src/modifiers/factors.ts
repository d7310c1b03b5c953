import { maxSpeed, minSpeed } from '../catalog/bounds'
import type { Cost, Factors, Rates } from '../catalog/definitions'
import { mapCost } from '../catalog/price'
import type { CheckedEffect, Tech } from '../catalog/tech'
import { speedOfQueue } from '../queues/queue'
import type { Job, ModifierScope, Order, Player, Queue } from '../state/records'

// Applies the modifiers and effects that are in force to a speed, a cost or a yield.

/** The modifiers of a player, a producer and a queue that cover a type. `undefined` is none. */
function covering(
  tech: Tech,
  player: Player,
  producer?: ModifierScope,
  queue?: ModifierScope,
): CheckedEffect[] | undefined {
  if (!player.modifiers && !producer?.modifiers && !queue?.modifiers) return undefined
  return findCovering(tech, [player, producer, queue === producer ? undefined : queue])
}

function findCovering(tech: Tech, scopes: (ModifierScope | undefined)[]): CheckedEffect[] {
  const effects: CheckedEffect[] = []
  for (const scope of scopes) {
    for (const effect of scope?.modifiers ?? []) {
      if (!effect.types || effect.types.has(tech)) effects.push(effect)
    }
  }
  return effects
}

/** It sorts the factors first, because the last digit of a product depends on their order. */
function multiply(factors: number[]): number {
  const product = factors.sort((a, b) => a - b).reduce((total, factor) => total * factor, 1)
  return Math.min(product, Number.MAX_SAFE_INTEGER)
}

function factorFor(factors: Factors, resource: string): number {
  if (typeof factors === 'number') return factors
  return Object.hasOwn(factors, resource) ? (factors[resource] as number) : 1
}

/** A job's speed, from its queue and its modifiers. Unless it is 0, it stays within the limits. */
export function speedOf({ tech, queue, producer }: Job): number {
  const effects = covering(tech, queue.owner, producer, queue.holder)
  return effects || queue.shared ? modifiedSpeed(queue, effects) : queue.speed
}

function modifiedSpeed(queue: Queue, effects: readonly CheckedEffect[] = []): number {
  const speed = speedOfQueue(queue) * multiply(effects.map((effect) => effect.speed))
  return speed === 0 ? 0 : Math.min(Math.max(speed, minSpeed), maxSpeed)
}

/** A cost with the modifiers that cover an order, rounded to the nearest. */
export function modifiedCost(cost: Cost, { tech, player, producer, shared }: Order): Cost {
  const effects = covering(tech, player, producer, shared)
  return effects ? scaleCost(cost, effects) : cost
}

function scaleCost(cost: Cost, effects: readonly CheckedEffect[]): Cost {
  if (effects.every((effect) => effect.cost === 1)) return cost
  return mapCost(cost, (amount, resource) => {
    const exact = amount * multiply(effects.map((effect) => factorFor(effect.cost, resource)))
    // 45 × 0.7 is 31.499… in floating point, and must round up.
    return Math.min(Math.round(exact + Math.min(exact * 1e-14, 0.01)), Number.MAX_SAFE_INTEGER)
  })
}

/** Rates with the modifiers that cover a unit or a research, to six decimals. */
export function modifiedRates(
  rates: Rates,
  tech: Tech,
  player: Player,
  unit?: ModifierScope,
): Rates {
  const effects = covering(tech, player, unit)
  if (!effects?.some((effect) => effect.yields !== 1)) return rates
  return mapCost(rates, (rate, resource) => {
    const factor = multiply(effects.map((effect) => factorFor(effect.yields, resource)))
    const scaled = Math.round(rate * factor * 1e6) / 1e6
    return Math.min(Math.max(scaled, -Number.MAX_SAFE_INTEGER), Number.MAX_SAFE_INTEGER)
  })
}
