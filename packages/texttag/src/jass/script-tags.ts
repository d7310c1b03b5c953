import {
  checkCallback,
  checkRecord,
  checkSpelling,
  checkWhole,
  Dispatcher,
  type KnownKeys,
} from '@rtskit/common'
import { EventEmitter } from 'eventemitter3'
import { load, type ScriptTagsSnapshot, save } from './snapshot'
import { Stage } from './stage'
import { Tag } from './tag'
import type { ScriptTag, ScriptTagsEvents, ScriptTagsOptions, ScriptTagView } from './types'

const optionKeys: KnownKeys<ScriptTagsOptions> = { resolveString: 'function' }

/**
 * The text tags of a map's script, and who sees each. It is game state and draws nothing: a client
 * shows a view with {@link ScriptTagSync}.
 *
 * @example
 * ```ts
 * const tags = new ScriptTags()
 * tags.create().update({ text: 'Shop', at: { x: 100, y: 200 } })
 * tags.view(0) // [{ id: 1, text: 'Shop', … }]
 * ```
 */
export class ScriptTags extends EventEmitter<ScriptTagsEvents> {
  readonly #stage: Stage

  /** No tags, at time 0. */
  constructor(options: ScriptTagsOptions = {}) {
    super()
    checkRecord(options, 'options')
    checkSpelling(options, optionKeys, 'options')
    checkCallback(options.resolveString, 'resolveString')
    this.#stage = new Stage(new Dispatcher(this), options)
  }

  /** Game time, in ms. */
  get now(): number {
    return this.#stage.clock.now
  }

  /** How many tags there are. */
  get size(): number {
    return this.#stage.registry.items.size
  }

  /**
   * Makes a permanent, white tag with no text, which one player sees or, with none, everyone.
   * There can be 100,000 at once.
   */
  create(player?: number): ScriptTag {
    if (player !== undefined) checkWhole(player, 'player')
    const stage = this.#stage
    stage.events.checkWritable()
    const tag = stage.registry.add(new Tag(stage, stage.registry.newId()))
    if (player !== undefined) {
      tag.visibility.set(false)
      tag.visibility.set(true, player)
    }
    stage.visible.add(tag)
    stage.commit(player)
    return tag
  }

  /** The tag with this id, unless it has been destroyed. */
  get(id: number): ScriptTag | undefined {
    return this.#stage.registry.get(id)
  }

  /** Moves game time on by `ms`, and destroys the tags that reach their lifespan. */
  advance(ms: number): void {
    const stage = this.#stage
    const { clock, deadlines } = stage
    stage.events.checkIdle('advance')
    clock.micros = clock.beginStep(ms)
    if (!deadlines.due(clock.micros)) return
    for (let tag = deadlines.due(clock.micros); tag; tag = deadlines.due(clock.micros)) {
      stage.drop(tag)
    }
    stage.commit()
  }

  /** The tags that a player sees, oldest first: the same array until one of them changes. */
  view(player: number): readonly ScriptTagView[] {
    checkWhole(player, 'player')
    return this.#stage.visible.view(player)
  }

  /**
   * Frees everything that is kept for a player who has left. Their number then sees what a new
   * player sees. A tag that only they saw stays, hidden, until it is destroyed or expires.
   */
  removePlayer(player: number): void {
    checkWhole(player, 'player')
    const stage = this.#stage
    stage.events.checkWritable()
    if (stage.visible.removePlayer(player)) stage.commit(player)
  }

  /** The whole state, as plain data. It holds no constructor options. */
  snapshot(): ScriptTagsSnapshot {
    return save(this.#stage)
  }

  /**
   * Returns to a snapshot, and emits `change`. Anything but a snapshot of script tags throws,
   * naming the path of the fault, and changes nothing.
   */
  restore(snapshot: unknown): void {
    const stage = this.#stage
    stage.events.checkIdle('restore')
    load(stage, snapshot)
    stage.commit()
  }
}
