import type { Frame, QueueView, ServerMessage } from '../../protocol/messages'
import type { World } from '../world'
import { Battlefield, type BattlefieldChanges } from './battlefield'
import { Cards } from './cards'
import { spreadNews } from './news'
import { Scoreboard } from './scoreboard'
import { Viewer } from './viewer'
import { welcome } from './welcome'

/** Tells each connected player what that player may see, when it changes. */
export class Broadcast {
  readonly #world: World
  readonly #send: (player: number, message: ServerMessage) => void
  readonly #battlefield: Battlefield
  readonly #cards: Cards
  readonly #scoreboard: Scoreboard
  readonly #queues = new Map<number, QueueView>()
  readonly #viewers = new Map<number, Viewer>()

  constructor(world: World, send: (player: number, message: ServerMessage) => void) {
    this.#world = world
    this.#send = send
    this.#battlefield = new Battlefield(world)
    this.#cards = new Cards(world)
    this.#scoreboard = new Scoreboard(world)
    spreadNews(world, this.#viewers)
    this.#noteQueues()
    // The demo has no shared queues, whose ids are strings.
    world.production.on('change', (producer) => this.#noteQueues(producer as number | undefined))
  }

  join(player: number): void {
    this.leave(player)
    // The other clients are updated first, so that one record of what was shown is right for
    // everyone.
    this.flush()
    const viewer = new Viewer(this.#world, player, this.#cards, this.#scoreboard)
    this.#viewers.set(player, viewer)
    this.#world.connected.add(player)
    this.#send(player, welcome(this.#world, player))
    this.#sendFrame(player, viewer, this.#battlefield.whole())
  }

  leave(player: number): void {
    this.#viewers.delete(player)
    this.#world.connected.delete(player)
  }

  focus(player: number, entity: number | null): void {
    const viewer = this.#viewers.get(player)
    if (viewer) viewer.focus = entity
  }

  flush(): void {
    const changes = this.#battlefield.update()
    this.#scoreboard.update()
    for (const [player, viewer] of this.#viewers) this.#sendFrame(player, viewer, changes)
  }

  /** Reads the queue of one producer again, or those of all producers. */
  #noteQueues(producer?: number): void {
    const { entities, production } = this.#world
    for (const id of producer === undefined ? entities.keys() : [producer]) {
      const view = production.view(id)
      if (view && view.state !== 'idle') this.#queues.set(id, view)
      else this.#queues.delete(id)
    }
  }

  #sendFrame(player: number, viewer: Viewer, shared: BattlefieldChanges): void {
    const { entities, tick } = this.#world
    const { focus } = viewer
    const focused = focus && this.#battlefield.shows(focus) ? entities.get(focus) : undefined
    let frame: Frame | undefined
    for (const parts of [shared, viewer.take(this.#queues, focused)]) {
      for (const [name, part] of Object.entries(parts)) {
        if (part === undefined || part.length === 0) continue
        frame ??= { kind: 'frame', tick }
        Object.assign(frame, { [name]: part })
      }
    }
    if (frame) this.#send(player, frame)
  }
}
