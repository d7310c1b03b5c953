import type { Frame, ServerMessage } from '../../protocol/messages'
import type { Entity } from '../entity'
import type { World } from '../world'
import { Battlefield, type BattlefieldChanges } from './battlefield'
import { Cards } from './cards'
import { spreadNews } from './news'
import { Viewer } from './viewer'
import { welcome } from './welcome'

/** Tells each connected player what that player may see, when it changes. */
export class Broadcast {
  readonly #world: World
  readonly #send: (player: number, message: ServerMessage) => void
  readonly #battlefield: Battlefield
  readonly #cards: Cards
  readonly #viewers = new Map<number, Viewer>()

  constructor(world: World, send: (player: number, message: ServerMessage) => void) {
    this.#world = world
    this.#send = send
    this.#battlefield = new Battlefield(world)
    this.#cards = new Cards(world)
    spreadNews(world, this.#viewers)
  }

  join(player: number): void {
    this.leave(player)
    // The others catch up first, so that one record of what was shown serves everyone.
    this.flush()
    const viewer = new Viewer(this.#world, player, this.#cards)
    this.#viewers.set(player, viewer)
    this.#world.connected.add(player)
    this.#send(player, welcome(this.#world, player))
    this.#sendFrame(player, viewer, this.#battlefield.whole(), this.#buildings())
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
    const buildings = this.#buildings()
    for (const [player, viewer] of this.#viewers) {
      this.#sendFrame(player, viewer, changes, buildings)
    }
  }

  #buildings(): Entity[] {
    return [...this.#world.entities.values()].filter(({ type }) => type.kind === 'building')
  }

  #sendFrame(
    player: number,
    viewer: Viewer,
    shared: BattlefieldChanges,
    buildings: readonly Entity[],
  ): void {
    const { entities, tick } = this.#world
    const { focus } = viewer
    const focused = focus && this.#battlefield.shows(focus) ? entities.get(focus) : undefined
    const parts = Object.entries({ ...shared, ...viewer.take(buildings, focused) }).filter(
      ([, part]) => (Array.isArray(part) ? part.length > 0 : part !== undefined),
    )
    const frame: Frame = { kind: 'frame', tick, ...Object.fromEntries(parts) }
    if (parts.length > 0) this.#send(player, frame)
  }
}
