import type { ClientMessage } from '../protocol/commands'
import type { ServerMessage } from '../protocol/messages'
import { stepMs } from '../protocol/space'
import { execute } from './commands'
import { type Input, writeReplay } from './files/replay'
import { step } from './match'
import { Broadcast } from './views/broadcast'
import type { World } from './world'

/** The highest speed, in game seconds per real second. */
export const maxSpeed = 32

/** After a longer stall, the match continues from where it was and does not catch up. */
const longestCatchUpMs = 1000

/**
 * A running match and the clients that watch it. A worker and a server room differ only in `send`.
 */
export class Session {
  readonly world: World
  readonly #broadcast: Broadcast
  readonly #inputs: Input[] = []
  #owedMs = 0

  constructor(world: World, send: (player: number, message: ServerMessage) => void) {
    this.world = world
    this.#broadcast = new Broadcast(world, send)
  }

  /** Sends a player everything that it may see, and from then on what changes. */
  join(player: number): void {
    this.#broadcast.join(player)
  }

  leave(player: number): void {
    this.#broadcast.leave(player)
  }

  /** Takes a message whose shape has been checked. This method checks who owns the units. */
  receive(player: number, message: ClientMessage): void {
    if (message.kind === 'focus') this.#broadcast.focus(player, message.entity)
    else if (!this.world.progress.ending) {
      this.#inputs.push([this.world.tick, player, message])
      execute(this.world, player, message)
    }
  }

  /** Plays the steps that fall in `ms` of real time, then sends what has changed. */
  advance(ms: number, speed: number): void {
    this.#owedMs += Math.min(ms, longestCatchUpMs) * speed
    const steps = Math.round(this.#owedMs / stepMs)
    this.#owedMs -= steps * stepMs
    for (let played = 0; played < steps; played++) step(this.world)
    this.#broadcast.flush()
  }

  /** Only for a match that began in this session. */
  replay(): string {
    return writeReplay(this.world, this.#inputs)
  }
}
