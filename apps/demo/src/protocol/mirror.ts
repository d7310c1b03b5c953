import { type EntityView, fromRows, type TypeView } from './entities'
import type { Frame, Hud, QueueView, Welcome } from './messages'
import { Ground, stepMs } from './space'

/** A client's copy of what it may see, kept up to date from frames. */
export class Mirror {
  readonly welcome: Welcome
  readonly entities = new Map<number, EntityView>()
  /** Holds only the queues that are not idle. */
  readonly queues = new Map<number, QueueView>()
  /** A `Ground` character for each tile. */
  readonly ground: string[]
  /** It has every part once the first frame has arrived. */
  hud: Partial<Hud> = {}
  tick = 0

  constructor(welcome: Welcome) {
    this.welcome = welcome
    this.ground = [...welcome.ground]
  }

  /** Game time in ms. */
  get now(): number {
    return this.tick * stepMs
  }

  typeOf(entity: EntityView): TypeView {
    return this.welcome.types[entity.type] as TypeView
  }

  typeNamed(id: string): TypeView {
    return this.welcome.types.find((type) => type.id === id) as TypeView
  }

  apply(frame: Frame): void {
    this.tick = frame.tick
    for (const id of frame.gone ?? []) this.entities.delete(id)
    for (const entity of fromRows(frame.entities ?? [])) this.entities.set(entity.id, entity)
    for (const tile of frame.felled ?? []) this.ground[tile] = Ground.grass
    for (const [id, view] of frame.queues ?? []) {
      if (view) this.queues.set(id, view)
      else this.queues.delete(id)
    }
    if (frame.hud) this.hud = { ...this.hud, ...frame.hud }
  }
}
