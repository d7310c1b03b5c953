import type { FoodWaiting } from '../queues/food-waiting'
import type { Entity, Progress } from '../state/records'
import type { CheckedTreasury } from '../treasury/checked-treasury'
import type { FoodEntry } from '../treasury/treasury'

/** Tells the treasury what each entity eats and makes, and tells waiting jobs of the change. */
export class EntityFood {
  readonly #treasury: CheckedTreasury
  readonly #waiting: FoodWaiting<Progress>

  constructor(treasury: CheckedTreasury, waiting: FoodWaiting<Progress>) {
    this.#treasury = treasury
    this.#waiting = waiting
  }

  set(entity: Entity, used = entity.type.foodUsed, made = entity.type.foodMade): void {
    this.#send(entity, { owner: entity.player.number, used, made })
  }

  /** For an entity that is not finished. It uses its food, but makes none yet. */
  reserve(entity: Entity): void {
    this.set(entity, entity.type.foodUsed, 0)
  }

  clear(entity: Entity): void {
    this.#send(entity, undefined)
  }

  /** Call it before an entity changes owner, because the old owner's food will change too. */
  beforeTransfer({ player }: Entity): void {
    if (this.#waiting.isUpToDate()) this.#waiting.noteChange(player.number)
  }

  #send({ key, player }: Entity, entry: FoodEntry | undefined): void {
    const wasUpToDate = this.#waiting.isUpToDate()
    // A player who is being removed may have left the treasury already.
    this.#treasury.food.send(key, player.isRemoved ? undefined : entry)
    if (wasUpToDate) this.#waiting.noteChange(player.number)
  }
}
