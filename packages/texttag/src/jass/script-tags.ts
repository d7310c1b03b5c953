import {
  checkCallback,
  checkRecord,
  checkSpelling,
  checkWhole,
  type KnownKeys,
} from '@rtskit/common/checks'
import { Dispatcher } from '@rtskit/common/events'
import { toMillis } from '@rtskit/common/time'
import type { TimelineHooks } from '@rtskit/common/timeline'
import { EventEmitter } from 'eventemitter3'
import { load, type ScriptTagsSnapshot, save } from './snapshot'
import { ScriptTagsState } from './state'
import { Tag } from './tag'
import type { ScriptTag, ScriptTagsEvents, ScriptTagsOptions, ScriptTagView } from './types'

const optionKeys: KnownKeys<ScriptTagsOptions> = { resolveString: 'function' }

/**
 * The text tags of a map's script, and who sees each. It is game state and draws nothing: a client
 * shows a view with {@link ScriptTagSync}.
 *
 * @example
 * ```ts
 * import { ScriptTags } from '@rtskit/texttag/jass'
 *
 * const tags = new ScriptTags()
 * tags.create().update({ text: 'Shop', at: { x: 100, y: 200 } })
 * tags.view(0) // [{ id: 1, text: 'Shop', … }]
 * ```
 */
export class ScriptTags extends EventEmitter<ScriptTagsEvents> {
  readonly #state: ScriptTagsState<Tag>

  /** Starts with no tags, at time 0. */
  constructor(options: ScriptTagsOptions = {}) {
    super()
    checkRecord(options, 'options')
    checkSpelling(options, optionKeys, 'options')
    checkCallback(options.resolveString, 'resolveString')
    this.#state = new ScriptTagsState<Tag>(new Dispatcher(this), options)
  }

  /** Game time, in ms. */
  get now(): number {
    return this.#state.clock.now
  }

  /** The game time in ms at which the next tag expires, or `Infinity` if none will. */
  get nextDue(): number {
    return toMillis(this.#state.nextDue())
  }

  /** @internal */
  get timelineHooks(): TimelineHooks {
    return { events: this.#state.events, stepping: this.#state }
  }

  /** How many tags there are. */
  get size(): number {
    return this.#state.registry.items.size
  }

  /**
   * Makes a permanent, white tag with no text. If a player is given, only that player sees it.
   * There can be 100,000 at once.
   */
  create(player?: number): ScriptTag {
    if (player !== undefined) checkWhole(player, 'player')
    const state = this.#state
    state.events.checkWritable()
    const tag = state.registry.add(new Tag(state, state.registry.newId()))
    if (player !== undefined) {
      tag.visibility.set(false)
      tag.visibility.set(true, player)
    }
    state.visible.add(tag)
    state.emitChange(player)
    return tag
  }

  /** The tag with this id, unless it has been destroyed. */
  get(id: number): ScriptTag | undefined {
    return this.#state.registry.get(id)
  }

  /** Moves game time on by `ms`, and destroys the tags that reach their lifespan. */
  advance(ms: number): void {
    const state = this.#state
    state.events.checkIdle('advance')
    state.clock.micros = state.clock.beginStep(ms)
    state.runDue()
  }

  /** The tags that a player sees, oldest first: the same array until one of them changes. */
  view(player: number): readonly ScriptTagView[] {
    checkWhole(player, 'player')
    return this.#state.visible.view(player)
  }

  /**
   * Frees everything that is kept for a player who has left. Their number then sees what a new
   * player sees. A tag that only they saw stays, hidden, until it is destroyed or expires.
   */
  removePlayer(player: number): void {
    checkWhole(player, 'player')
    const state = this.#state
    state.events.checkWritable()
    if (state.visible.removePlayer(player)) state.emitChange(player)
  }

  /** The whole state, as plain data. It holds no constructor options. */
  snapshot(): ScriptTagsSnapshot {
    return save(this.#state)
  }

  /**
   * Returns to a snapshot, and emits `change`. If the snapshot is not valid, it throws an error
   * that names the wrong field, and changes nothing.
   */
  restore(snapshot: unknown): void {
    const state = this.#state
    state.events.checkIdle('restore')
    load(state, snapshot)
    state.emitChange()
  }
}
