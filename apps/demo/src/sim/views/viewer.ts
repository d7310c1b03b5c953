import type { AllyView, Effect, Frame, Hud, Outcome, QueueView } from '../../protocol/messages'
import type { Entity } from '../entity'
import { recordOf } from '../mission/progress'
import type { World } from '../world'
import type { Cards } from './cards'
import { keepIfEqual } from './keep-if-equal'
import { minesOf, plannedSites } from './labour'
import type { Scoreboard } from './scoreboard'

/** Every queue and site that is not idle, by entity. */
export type BusyQueues = ReadonlyMap<number, QueueView>

/**
 * One client's private part of each frame. An unchanged view is the same object, so `!==` finds
 * changes.
 */
export class Viewer {
  /** The entity whose card it has asked for. */
  focus: number | null = null
  /** These are sent with the next frame. */
  readonly effects: Effect[] = []
  readonly labels: Uint8Array[] = []
  readonly #world: World
  readonly #player: number
  readonly #cards: Cards
  readonly #scoreboard: Scoreboard
  readonly #queues = new Map<number, QueueView>()
  #hud: Partial<Hud> = {}

  constructor(world: World, player: number, cards: Cards, scoreboard: Scoreboard) {
    this.#world = world
    this.#player = player
    this.#cards = cards
    this.#scoreboard = scoreboard
  }

  /**
   * What has changed since the last call. `focused` is absent if that entity is dead or out of
   * sight.
   */
  take(
    queues: BusyQueues,
    focused: Entity | undefined,
  ): Pick<Frame, 'queues' | 'hud' | 'effects' | 'labels'> {
    const before = this.#hud
    const hud = this.#readHud(focused)
    this.#hud = hud
    let changed: Record<string, unknown> | undefined
    for (const part of Object.keys(hud) as (keyof Hud)[]) {
      if (hud[part] !== before[part]) changed = { ...changed, [part]: hud[part] }
    }
    return {
      hud: changed,
      queues: this.#changedQueues(queues),
      effects: this.effects.splice(0),
      labels: this.labels.splice(0),
    }
  }

  #readHud(focused: Entity | undefined): Hud {
    const { economy, dialogs, boards } = this.#world
    const player = this.#player
    return {
      resources: economy.view(player),
      allies: this.#readAllies(),
      timers: dialogs.view(player),
      board: boards.view(player) ?? null,
      scores: this.#scoreboard.view(player),
      card: focused ? this.#cards.view(player, focused, this.#hud.card) : null,
      sites: keepIfEqual(this.#hud.sites, plannedSites(this.#world, player)),
      mines: keepIfEqual(this.#hud.mines, minesOf(this.#world, player)),
      foodLimits: economy.food.limited,
      outcome: this.#hud.outcome ?? this.#readOutcome(),
    }
  }

  #readAllies(): readonly AllyView[] {
    const world = this.#world
    const viewer = this.#player
    const allies = world.defenders
      .filter(({ player }) => player !== viewer)
      .map(({ player }) => ({
        player,
        granted: world.mayCommand(player, viewer),
        resources: world.mayCommand(viewer, player) ? world.economy.view(player) : null,
      }))
    const before = this.#hud.allies
    const isSame = ({ granted, resources }: AllyView, i: number): boolean =>
      granted === allies[i]?.granted && resources === allies[i].resources
    return before?.every(isSame) ? before : allies
  }

  #readOutcome(): Outcome | null {
    const { ending } = this.#world.progress
    const record = ending && recordOf(this.#world, this.#player)
    return record ? { ...ending, income: record.income, kills: record.kills } : null
  }

  #changedQueues(queues: BusyQueues): Frame['queues'] {
    const shown = this.#queues
    const changes: [number, QueueView | null][] = []
    const maySee = (view?: QueueView): boolean =>
      view !== undefined && this.#world.mayCommand(this.#player, view.owner)
    for (const id of shown.keys()) {
      if (maySee(queues.get(id))) continue
      shown.delete(id)
      changes.push([id, null])
    }
    for (const [id, view] of queues) {
      if (view === shown.get(id) || !maySee(view)) continue
      shown.set(id, view)
      changes.push([id, view])
    }
    return changes
  }
}
