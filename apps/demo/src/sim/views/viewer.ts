import type { AllyView, Effect, Frame, Hud, Outcome, QueueView } from '../../protocol/messages'
import type { Entity } from '../entity'
import { recordOf } from '../mission/progress'
import type { World } from '../world'
import type { Cards } from './cards'

/** One client's private part of each frame. Views keep their identity, so `!==` finds changes. */
export class Viewer {
  /** The entity whose card it has asked for. */
  focus: number | null = null
  /** Waiting for the next frame. */
  readonly effects: Effect[] = []
  readonly labels: Uint8Array[] = []
  readonly #world: World
  readonly #player: number
  readonly #cards: Cards
  readonly #queues = new Map<number, QueueView>()
  #hud: Partial<Hud> = {}

  constructor(world: World, player: number, cards: Cards) {
    this.#world = world
    this.#player = player
    this.#cards = cards
  }

  /** What has changed since the last call. `focused` is absent if the focus is dead or unseen. */
  take(
    buildings: readonly Entity[],
    focused: Entity | undefined,
  ): Pick<Frame, 'queues' | 'hud' | 'effects' | 'labels'> {
    const before = this.#hud
    const hud = this.#readHud(focused)
    this.#hud = hud
    const changed = Object.entries(hud).filter(([part, view]) => view !== before[part as keyof Hud])
    return {
      hud: changed.length > 0 ? Object.fromEntries(changed) : undefined,
      queues: this.#changedQueues(buildings),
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
      card: focused ? this.#cards.view(player, focused, this.#hud.card) : null,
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

  #changedQueues(buildings: readonly Entity[]): Frame['queues'] {
    const world = this.#world
    const changes: [number, QueueView | null][] = []
    const over = new Set(this.#queues.keys())
    for (const { id, owner } of buildings) {
      const view = world.mayCommand(this.#player, owner) ? world.production.view(id) : undefined
      if (!view || view.state === 'idle') continue
      over.delete(id)
      if (view !== this.#queues.get(id)) changes.push([id, view])
      this.#queues.set(id, view)
    }
    for (const id of over) {
      this.#queues.delete(id)
      changes.push([id, null])
    }
    return changes
  }
}
