import type { Source } from '@rtskit/ini-data'
import * as v from 'valibot'
import { clientMessageSchema } from '../protocol/commands'
import type { FromWorker, ToWorker } from '../protocol/host'
import type { Ruleset } from '../protocol/messages'
import { type Content, readContent } from './content'
import { loadMatch, saveMatch } from './files/save'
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
  #ruleset: Ruleset
  #session: Session | undefined
  #player = 0
  #seed = 0
  #speed = 0

  constructor(files: Source, send: (message: FromWorker) => void) {
    this.#files = files
    this.#send = send
    this.#content = readContent(files)
    this.#ruleset = readRuleset([files])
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
        this.#start(message.seed, this.#ruleset)
        break
      case 'rules':
        this.#start(
          this.#seed,
          readRuleset([this.#files, openRulesFile(message.name, message.bytes)]),
        )
        break
      case 'load':
        this.#open(loadMatch(this.#content, message.save))
        break
      case 'save':
        if (world) this.#send({ kind: 'saved', save: saveMatch(world) })
        break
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

  #start(seed: number, ruleset: Ruleset): void {
    this.#open(startMatch(this.#content, { seed, seats: fillSeats(['You'], 2), ruleset }))
    this.#seed = seed
    this.#ruleset = ruleset
  }

  #open(world: World): void {
    this.#session = new Session(world, (_player, message) => this.#send(message))
    this.#speed = 0
    this.#player = world.defenders[0]?.player ?? 0
    this.#session.join(this.#player)
  }
}
