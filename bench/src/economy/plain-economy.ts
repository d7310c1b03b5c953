import { EventEmitter } from 'eventemitter3'

export type Resource = 'gold' | 'lumber'
type Amounts = Record<Resource, number>
type Id = number | string

interface Food {
  owner: number
  used: number
  made: number
}

interface Player {
  balances: Amounts
  rates: Amounts
  used: number
  made: number
  allies: Set<number>
}

interface Save {
  players: (Omit<Player, 'allies'> & { allies: number[] })[]
  food: (Food & { id: Id })[]
}

/**
 * What a game would write for itself: balances and an emitter. It checks no argument, keeps no
 * statistics, has no cap, finds no viewers and emits only `gain`.
 */
export class PlainEconomy extends EventEmitter {
  players: Player[]
  food = new Map<Id, Food>()

  constructor(players: number) {
    super()
    this.players = Array.from({ length: players }, () => ({
      balances: { gold: 0, lumber: 0 },
      rates: { gold: 100, lumber: 100 },
      used: 0,
      made: 0,
      allies: new Set(),
    }))
  }

  of(player: number): Player {
    return this.players[player] as Player
  }

  creditIncome(player: number, resource: Resource, gross: number, at?: unknown): number {
    const amount = Math.floor((gross * this.of(player).rates[resource]) / 100)
    return this.grant(player, resource, amount, at)
  }

  grant(player: number, resource: Resource, amount: number, at?: unknown): number {
    this.of(player).balances[resource] += amount
    this.emit('gain', { player, resource, amount, at })
    return amount
  }

  tribute(from: number, to: number, resource: Resource, most: number): number {
    const { balances } = this.of(from)
    const amount = Math.min(most, balances[resource])
    balances[resource] -= amount
    return this.grant(to, resource, amount)
  }

  awardBounty(killer: number, plus: number, dice: number, sides: number): number {
    let total = plus
    for (let die = 0; die < dice; die++) total += 1 + Math.floor(Math.random() * sides)
    return this.grant(killer, 'gold', total)
  }

  shortage(player: number, cost: Amounts): Resource | undefined {
    const { gold, lumber } = this.of(player).balances
    if (gold < cost.gold) return 'gold'
    return lumber < cost.lumber ? 'lumber' : undefined
  }

  charge(player: number, cost: Amounts): boolean {
    if (this.shortage(player, cost)) return false
    this.refund(player, cost, -1)
    return true
  }

  refund(player: number, cost: Amounts, sign = 1): void {
    const { balances } = this.of(player)
    balances.gold += sign * cost.gold
    balances.lumber += sign * cost.lumber
  }

  setFood(id: Id, { owner, used, made }: Food): void {
    const previous = this.food.get(id)
    if (previous) this.count(previous, -1)
    const food = { owner, used, made }
    this.food.set(id, food)
    this.count(food, 1)
  }

  clearFood(id: Id): void {
    const previous = this.food.get(id)
    if (!previous) return
    this.food.delete(id)
    this.count(previous, -1)
  }

  count({ owner, used, made }: Food, sign: number): void {
    const player = this.of(owner)
    player.used += sign * used
    player.made += sign * made
    player.rates.gold = player.used > 80 ? 40 : player.used > 50 ? 70 : 100
  }

  view(player: number): unknown {
    const { balances, rates, used, made } = this.of(player)
    const food = { used, made, cap: Math.min(made, 100) }
    return { balances: { ...balances }, food, upkeep: { rates: { ...rates } } }
  }

  snapshot(): Save {
    const food: Save['food'] = []
    for (const [id, { owner, used, made }] of this.food) food.push({ id, owner, used, made })
    const players = this.players.map(({ balances, rates, used, made, allies }) => ({
      balances: { ...balances },
      rates: { ...rates },
      used,
      made,
      allies: [...allies],
    }))
    return { players, food }
  }

  restore(save: Save): void {
    this.food = new Map()
    for (const { id, owner, used, made } of save.food) this.food.set(id, { owner, used, made })
    this.players = save.players.map(({ balances, rates, used, made, allies }) => ({
      balances: { ...balances },
      rates: { ...rates },
      used,
      made,
      allies: new Set(allies),
    }))
  }
}
