import { checkRecord, type Json, type JsonLike, type KnownKeys } from '@rtskit/common/checks'
import type { EntityId } from '@rtskit/common/host'
import { keepIfSame, sameData } from '@rtskit/common/views'
import { type ListedOffer, listOffers } from '../catalog/offers'
import type {
  Catalog,
  Production,
  QueueName,
  QueueView,
  SharedQueueId,
  UnitDefinition,
  UnitName,
} from '../index'
import { checkOptions } from '../options/check-options'
import { parseQueueId } from '../queues/queue-ids'
import { type Command, freezeCommand, offerCommand, revivalCommand } from './commands'

/** Everything that one producer can be told to do, as frozen plain data. */
export interface CommandCard<
  Resource extends string = string,
  Content extends Catalog = Catalog,
  Id extends EntityId = EntityId,
> {
  /** The producer's player. */
  readonly owner: number
  /** The producer's unit type, or the name of a shared queue. */
  readonly type: UnitName<Content> | QueueName<Content>
  /** Training, revivals, research, upgrades, then construction. A site has none. */
  readonly commands: readonly Command<Resource, Content, Id>[]
}

/** What {@link CommandCards} is made with. */
export interface CommandCardOptions<Id extends EntityId = EntityId> {
  /** A fallen hero's level, which sets the price of revival. Default: 1. */
  readonly levelOf?: ((hero: Id) => number) | undefined
}

const optionKeys: KnownKeys<CommandCardOptions> = { levelOf: 'function' }

/** The cards of dead producers are not cleared out until there are this many cards. */
const minCardsToSweep = 64

/**
 * Producers' command cards. A card follows the treasury as well as production, so ask for it each
 * frame, or on the `change` events of both.
 *
 * @example
 * ```ts continued Production
 * import { CommandCards } from '@rtskit/production-queue/hud'
 *
 * const cards = new CommandCards(production)
 * cards.view('hall-1')?.commands.map(({ type }) => type) // ['worker']
 * ```
 */
export class CommandCards<
  Resource extends string = string,
  Content extends Catalog = Catalog<Resource>,
  Id extends EntityId = EntityId,
  Tag extends JsonLike<Tag> = Json,
> {
  readonly #production: Production
  readonly #levelOf: CommandCardOptions['levelOf']
  readonly #cards = new Map<EntityId, CommandCard>()
  readonly #offers = new Map<UnitDefinition, readonly ListedOffer[]>()
  readonly #sharedQueues = new Map<string, UnitDefinition>()
  #sweepAt = minCardsToSweep

  /** It adds no listener, so it needs no disposal. */
  constructor(
    production: Production<Resource, Content, Id, Tag>,
    options: CommandCardOptions<NoInfer<Id>> = {},
  ) {
    checkRecord(production, 'production')
    checkOptions(options, optionKeys)
    this.#production = production as unknown as Production
    this.#levelOf = options.levelOf as CommandCardOptions['levelOf']
  }

  /** A producer's card, or `undefined` if it is gone. It is the same object until it changes. */
  view(producer: Id | SharedQueueId<Content>): CommandCard<Resource, Content, Id> | undefined {
    const queue = this.#production.view(producer)
    return queue && (this.#card(producer, queue) as CommandCard<Resource, Content, Id>)
  }

  #card(producer: EntityId, queue: QueueView): CommandCard {
    const previous = this.#cards.get(producer)
    const { owner, type } = queue
    const commands = this.#commands(producer, queue).map((command, i) => {
      const earlier = previous?.commands[i]
      return earlier && sameData(earlier, command) ? earlier : freezeCommand(command)
    })
    const card = keepIfSame(previous, { owner, type, commands })
    if (card === previous) return card
    Object.freeze(card.commands)
    this.#cards.set(producer, Object.freeze(card))
    if (this.#cards.size >= this.#sweepAt) this.#sweep()
    return card
  }

  #commands(producer: EntityId, { owner, type, items }: QueueView): Command[] {
    // Only a site has a job with its own id.
    if (items[0]?.id === producer) return []
    const isShared = parseQueueId(producer)?.name === type
    const unit = isShared ? this.#sharedQueue(type) : (this.#production.catalog.units[type] ?? {})
    const offers = this.#offers.get(unit) ?? listOffers(unit, type)
    this.#offers.set(unit, offers)
    const commands = offers.map((offer) => offerCommand(this.#production, producer, owner, offer))
    if (unit.revives)
      commands.splice(unit.trains?.length ?? 0, 0, ...this.#revivals(producer, owner))
    return commands
  }

  /** A shared queue is like a building that trains all of its units, in the catalog's order. */
  #sharedQueue(name: string): UnitDefinition {
    const { units } = this.#production.catalog
    const queue = this.#sharedQueues.get(name) ?? {
      trains: Object.keys(units).filter((type) => units[type]?.queue === name),
    }
    this.#sharedQueues.set(name, queue)
    return queue
  }

  #revivals(producer: EntityId, owner: number): Command[] {
    return this.#production
      .revivable(owner)
      .map((hero) =>
        revivalCommand(this.#production, producer, hero, this.#levelOf?.(hero.id) ?? 1),
      )
  }

  #sweep(): void {
    for (const id of this.#cards.keys()) if (!this.#production.view(id)) this.#cards.delete(id)
    this.#sweepAt = Math.max(minCardsToSweep, this.#cards.size * 2)
  }
}
