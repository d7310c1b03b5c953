import { checkRecord, type EntityId, type KnownKeys, keepIfSame, sameData } from '@rtskit/common'
import { checkOptions } from '../check-options'
import type { JobKind, Production, QueueView, Verdict } from '../index'
import { type CommandState, commandState, errorKey } from './verdicts'

/** One button of a command card. */
export interface Command<Resource extends string = string> {
  /** Says what to call: `construct`, `revive`, or else `enqueue`. */
  readonly kind: JobKind
  /** The unit type or research. */
  readonly type: string
  /** The hero that a revival brings back. */
  readonly hero?: EntityId
  /** The level that a research would reach, or that of the hero. */
  readonly level?: number
  /** How it looks. Hidden commands stay in the list, so that the others keep their places. */
  readonly state: CommandState
  /** The key of the message that a click would show. */
  readonly errorKey?: string
  /** The food that the unit type uses; 0 for a research. */
  readonly food: number
  /** Its price, and why it would be refused. */
  readonly verdict: Verdict<Resource>
}

/** Everything that one producer can be told to do, as frozen plain data. */
export interface CommandCard<Resource extends string = string> {
  /** The producer's player. */
  readonly owner: number
  /** The producer's unit type. */
  readonly type: string
  /** Training, revivals, research, upgrades, then construction. A site has none. */
  readonly commands: readonly Command<Resource>[]
}

/** What {@link CommandCards} is made with. */
export interface CommandCardOptions {
  /** A fallen hero's level, which sets the price of revival. Default: 1. */
  readonly levelOf?: ((hero: EntityId) => number) | undefined
}

const optionKeys: KnownKeys<CommandCardOptions> = { levelOf: 'function' }

function freezeCommand<Resource extends string>(command: Command<Resource>): Command<Resource> {
  const { verdict } = command
  if ('missing' in verdict) Object.freeze(verdict.missing).forEach(Object.freeze)
  Object.freeze(verdict)
  return Object.freeze(command)
}

/** The fewest cards at which those of dead producers are cleared out. */
const leastSweep = 64

/**
 * Producers' command cards. A card follows the treasury as well as production, so ask for it each
 * frame, or on the `change` events of both.
 *
 * @example
 * ```ts
 * const cards = new CommandCards(production, { levelOf: (hero) => levels.get(hero) ?? 1 })
 * const card = cards.view('hall-1')
 * if (card !== shown) draw(card)
 * ```
 */
export class CommandCards<Resource extends string = string> {
  readonly #production: Production<Resource>
  readonly #levelOf: CommandCardOptions['levelOf']
  readonly #cards = new Map<EntityId, CommandCard<Resource>>()
  #sweepAt = leastSweep

  /** It adds no listener, so it needs no disposal. */
  constructor(production: Production<Resource>, options: CommandCardOptions = {}) {
    checkRecord(production, 'production')
    checkOptions(options, optionKeys)
    this.#production = production
    this.#levelOf = options.levelOf
  }

  /** A producer's card, or `undefined` if it is gone: the same object until its content changes. */
  view(producer: EntityId): CommandCard<Resource> | undefined {
    const queue = this.#production.view(producer)
    if (!queue) return undefined
    const previous = this.#cards.get(producer)
    const { owner, type } = queue
    const commands = this.#commands(producer, queue).map((command, i) => {
      const earlier = previous?.commands[i]
      return earlier && sameData(earlier, command) ? earlier : freezeCommand(command)
    })
    const card = keepIfSame(previous, { owner, type, commands })
    if (card === previous) return card
    Object.freeze(Object.freeze(card).commands)
    this.#cards.set(producer, card)
    if (this.#cards.size >= this.#sweepAt) this.#sweep()
    return card
  }

  #commands(producer: EntityId, { owner, type, items }: QueueView): Command<Resource>[] {
    if (items[0]?.kind === 'construct') return []
    const production = this.#production
    const { units } = production.catalog
    const {
      trains = [],
      researches = [],
      upgradesTo = [],
      builds = [],
      revives,
    } = units[type] ?? {}
    const commands: Command<Resource>[] = []
    const add = (
      kind: JobKind,
      type: string,
      verdict: Verdict<Resource>,
      detail?: object,
    ): void => {
      const food = units[type]?.foodUsed ?? 0
      const key = errorKey(verdict)
      const command = { kind, type, state: commandState(verdict), food, verdict }
      commands.push(Object.assign(command, detail, key && { errorKey: key }))
    }

    for (const unit of trains) add('train', unit, production.check(producer, unit))
    for (const { id: hero, type } of revives ? production.revivable(owner) : []) {
      const level = this.#levelOf?.(hero) ?? 1
      add('revive', type, production.checkRevive(producer, hero, { level }), { hero, level })
    }
    for (const research of researches) {
      const level = production.researchLevel(owner, research) + 1
      add('research', research, production.check(producer, research), { level })
    }
    for (const upgrade of upgradesTo) {
      const target = typeof upgrade === 'string' ? upgrade : upgrade.type
      // Ordering a type that is also trained here would train it.
      if (!trains.includes(target)) add('upgrade', target, production.check(producer, target))
    }
    for (const building of builds) {
      add('construct', building, production.checkConstruct(owner, building, { builder: producer }))
    }
    return commands
  }

  #sweep(): void {
    for (const id of this.#cards.keys()) if (!this.#production.view(id)) this.#cards.delete(id)
    this.#sweepAt = Math.max(leastSweep, this.#cards.size * 2)
  }
}
