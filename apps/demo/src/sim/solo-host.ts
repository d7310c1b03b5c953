import type { Source } from '@rtskit/ini-data'
import * as v from 'valibot'
import { clientMessageSchema } from '../protocol/commands'
import type { FromWorker, RulesFile, ToWorker } from '../protocol/host'
import type { Ruleset } from '../protocol/messages'
import { type Content, readContent } from './content'
import { digest } from './files/envelope'
import { openSave, saveMatch } from './files/save'
import { startMatch } from './match'
import { openRulesFile, readRuleset } from './ruleset'
import { maxSpeed, Session } from './session'
import { fillSeats } from './setup'
import type { World } from './world'

/** Hosts one person and a computer ally. That person may also pause, save and change the rules. */
export class SoloHost {
  readonly #files: Source
  readonly #send: (message: FromWorker) => void
  readonly #content: Content
  readonly #ownRules: Ruleset
  #session: Session | undefined
  /** The match that waits for the player to agree to leave the running one. */
  #prepared: Session | undefined
  #player = 0
  #speed = 0

  constructor(files: Source, send: (message: FromWorker) => void) {
    this.#files = files
    this.#send = send
    this.#content = readContent(files)
    this.#ownRules = readRuleset([files])
  }

  /** `ms` is real time. */
  advance(ms: number): void {
    this.#session?.advance(ms, this.#speed)
  }

  receive(message: ToWorker): void {
    try {
      this.#obey(message)
    } catch (error) {
      this.#send({ kind: 'refused', message: (error as Error).message })
    }
  }

  #obey(message: ToWorker): void {
    const world = this.#session?.world
    switch (message.kind) {
      case 'start':
        this.#open(this.#newMatch(message.seed, world?.setup.ruleset ?? this.#ownRules))
        break
      case 'rules':
        this.#prepareRules(message.file)
        break
      case 'load': {
        const { world, viewpoint } = openSave(this.#content, message.save)
        this.#prepared = this.#host(world)
        this.#send({ kind: 'prepared', viewpoint })
        break
      }
      case 'open':
        if (this.#prepared) this.#open(this.#prepared)
        break
      case 'save': {
        const { slot, viewpoint } = message
        if (world) this.#send({ kind: 'saved', slot, save: saveMatch(world, viewpoint) })
        break
      }
      case 'speed':
        this.#speed = Math.min(maxSpeed, Math.max(0, message.speed))
        break
      case 'foodLimits':
        world?.economy.food.setLimited(message.enabled)
        break
      default:
        this.#session?.receive(this.#player, v.parse(clientMessageSchema, message))
    }
  }

  #prepareRules(file: RulesFile): void {
    const ruleset = readRuleset([this.#files, openRulesFile(file)])
    const setup = this.#session?.world.setup
    if ([this.#ownRules, setup?.ruleset].some((old) => old && digest(old) === digest(ruleset))) {
      throw new Error(
        `Nothing in ${file.name} changes the upkeep, the food ceiling or the label styles.`,
      )
    }
    this.#prepared = this.#newMatch(setup?.seed ?? 0, ruleset)
    this.#send({ kind: 'prepared', rules: file.name })
  }

  /** Food limits stay as the player has set them. */
  #newMatch(seed: number, ruleset: Ruleset): Session {
    const world = startMatch(this.#content, { seed, seats: fillSeats(['You'], 2), ruleset })
    world.economy.food.setLimited(this.#session?.world.economy.food.limited ?? true)
    return this.#host(world)
  }

  #host(world: World): Session {
    return new Session(world, (_player, message) => this.#send(message))
  }

  #open(session: Session): void {
    this.#session = session
    this.#prepared = undefined
    this.#speed = 0
    this.#player = session.world.defenders[0]?.player ?? 0
    session.join(this.#player)
  }
}
