import {
  checkNonNegative,
  checkRecord,
  checkSpelling,
  type KnownKeys,
  numberInRange,
  reject,
  show,
} from '@rtskit/common/checks'
import { explain, type Shape } from '@rtskit/common/snapshot'
import { maxTime } from '@rtskit/common/time'
import { minAge } from '../limits/age'
import type { LabelStore } from '../pool/label-store'
import { storeOf } from '../pool/store-of'
import type { TextTags } from '../pool/text-tags'
import { resolveStyle } from '../style/resolve'
import type { TextStyle } from '../style/types'
import { diffScriptTags, type ScriptTagUpdate } from './diff'
import { fontSizeOf, labelStyleOf } from './label-style'
import { copyView, viewShape } from './tag-view'
import type { ScriptTagView } from './types'

/** How a client shows script tags. */
export interface ScriptTagSyncOptions {
  /** The view's height in CSS pixels, which turns velocities into pixels; 720 by default. */
  readonly screenHeight?: number
  /** What a script cannot set, such as the font, the shadow and an outline. */
  readonly style?: TextStyle
}

const optionKeys: KnownKeys<ScriptTagSyncOptions> = { screenHeight: 'number', style: 'object' }

interface ShownTag {
  readonly tag: ScriptTagView
  /** Its id in the pool, or 0 if it has none. */
  readonly label: number
  /** The server's clock minus the pool's when the tag arrived, in ms. */
  readonly clockOffset: number
}

const maxScreenHeight = 100_000
/** How far, in ms, the two clocks may move apart before every age is set again. */
const maxClockSkew = 250

const byId = (a: ScriptTagView, b: ScriptTagView): number => a.id - b.id

let receivedShape: Shape<ScriptTagView> | undefined

/** Checks a view, which may have come over a network, and returns a copy. */
function readView(tag: unknown, index: number): ScriptTagView {
  receivedShape ??= viewShape()
  if (receivedShape.test(tag)) return copyView(tag)
  const { path, expected, value } = explain(receivedShape, tag)
  const where = ['changed', index, ...path].join('.')
  throw new TypeError(`Invalid script tag at ${where}: expected ${expected}, got ${show(value)}`)
}

/**
 * Keeps one player's script tags in a pool, beside its other labels. In a full pool, permanent tags
 * make room for other labels until they hold only half of it, or until `spawn` would otherwise
 * throw. A permanent tag that is left out appears at the first `advance` that leaves a slot free.
 *
 * @example
 * ```ts
 * import { TextTags } from '@rtskit/texttag'
 * import { ScriptTags, ScriptTagSync } from '@rtskit/texttag/jass'
 *
 * const scriptTags = new ScriptTags()
 * const sync = new ScriptTagSync(new TextTags(), { screenHeight: 1080 })
 * sync.show(scriptTags.view(0), scriptTags.now)
 * ```
 */
export class ScriptTagSync {
  readonly #pool: TextTags
  readonly #store: LabelStore
  readonly #style: TextStyle
  readonly #shown = new Map<number, ShownTag>()
  /** The ids of the permanent tags for which the pool has no room. */
  readonly #waiting = new Set<number>()
  #screenHeight = 0
  /** What was last shown, unless an update has been applied since. */
  #view: readonly ScriptTagView[] | undefined
  /** The server's clock minus the pool's, in ms, when every age was last set. */
  #clockOffset = 0

  /** It shows nothing until `show` or `apply`. */
  constructor(pool: TextTags, options: ScriptTagSyncOptions = {}) {
    this.#store = storeOf(pool, 'pool')
    checkRecord(options, 'options')
    checkSpelling(options, optionKeys, 'options')
    const { screenHeight = 720, style = {} } = options
    resolveStyle(style)
    this.#pool = pool
    this.#style = style
    this.screenHeight = screenHeight
  }

  /** In CSS pixels. Set it when the view is resized. */
  get screenHeight(): number {
    return this.#screenHeight
  }

  /** From 0 to 100,000. The tags that are shown change at once. */
  set screenHeight(pixels: number) {
    if (pixels === this.#screenHeight) return
    this.#screenHeight = numberInRange(pixels, 0, maxScreenHeight, 'screenHeight')
    for (const { tag, label } of this.#shown.values()) {
      if (this.#pool.has(label))
        this.#pool.update(label, { style: labelStyleOf(tag, this.#style, this.#screenHeight) })
    }
  }

  /**
   * Shows a whole view, and changes only the labels that differ. An empty view removes them all.
   *
   * @param now - The `now` of the {@link ScriptTags}; by default the pool's own.
   */
  show(view: readonly ScriptTagView[], now: number = this.#pool.now): void {
    if (!Array.isArray(view)) reject('view', 'a list of script tags', view)
    checkNonNegative(now, 'now')
    // After a load or a rollback, even an unchanged tag has another age.
    const jumped = Math.abs(now - this.#pool.now - this.#clockOffset) > maxClockSkew
    const before = this.#view ?? [...this.#shown.values()].map(({ tag }) => tag).sort(byId)
    const { changed = [], removed = [] } = diffScriptTags(before, view) ?? {}
    if (jumped || view !== before) this.apply({ changed: jumped ? view : changed, removed }, now)
    this.#view = view
    if (jumped) this.#clockOffset = now - this.#pool.now
  }

  /**
   * Applies an update from {@link diffScriptTags}. An invalid one throws and changes nothing.
   *
   * @param now - The `now` of the {@link ScriptTags}; by default the pool's own.
   */
  apply(update: ScriptTagUpdate, now: number = this.#pool.now): void {
    checkRecord(update, 'update')
    checkNonNegative(now, 'now')
    const { changed, removed } = update
    if (!Array.isArray(changed)) reject('update.changed', 'a list of script tags', changed)
    if (!Array.isArray(removed)) reject('update.removed', 'a list of ids', removed)
    const tags = changed.map(readView)
    for (const id of removed) {
      this.#pool.remove(this.#shown.get(id)?.label ?? 0)
      this.#shown.delete(id)
      this.#stopWaiting(id)
    }
    for (const tag of tags) this.#showTag(tag, now)
    this.#view = undefined
  }

  #showTag(tag: ScriptTagView, now: number): void {
    const label = this.#updateLabel(tag, now)
    this.#shown.set(tag.id, { tag, label: label ?? 0, clockOffset: now - this.#pool.now })
    if (label === undefined && tag.permanent) this.#wait(tag.id)
    else this.#stopWaiting(tag.id)
  }

  #wait(id: number): void {
    this.#waiting.add(id)
    this.#store.onRoom.add(this.#showWaiting)
  }

  #stopWaiting(id: number): void {
    this.#waiting.delete(id)
    if (this.#waiting.size === 0) this.#store.onRoom.delete(this.#showWaiting)
  }

  readonly #showWaiting = (): void => {
    const pool = this.#pool
    for (const id of this.#waiting) {
      if (pool.size === pool.capacity) return
      const { tag, clockOffset } = this.#shown.get(id) as ShownTag
      this.#showTag(tag, pool.now + clockOffset)
    }
  }

  /**
   * Adds, edits or removes a tag's label. Returns the label's id, 0 if the tag needs no label, or
   * `undefined` if the pool has no room.
   */
  #updateLabel(tag: ScriptTagView, now: number): number | undefined {
    const pool = this.#pool
    const { text, at, suspended, time } = tag
    const age = Math.min(maxTime, Math.max(minAge, suspended ? time : now - time))
    let label = this.#shown.get(tag.id)?.label ?? 0
    const expired = !tag.permanent && age >= tag.lifespan
    if (expired || text === '' || fontSizeOf(tag) === 0) {
      pool.remove(label)
      return 0
    }
    const style = labelStyleOf(tag, this.#style, this.#screenHeight)
    const store = this.#store
    if (!pool.has(label)) {
      const fits = tag.permanent
        ? pool.size < pool.capacity || store.eviction.admitsOptional()
        : store.hasRoom()
      if (!fits) return undefined
      label = pool.spawn(text, at, style)
    }
    pool.update(label, { text, at, style, age, paused: suspended })
    const pooled = tag.permanent && store.find(label)
    if (pooled) store.eviction.makeOptional(pooled, () => this.#wait(tag.id))
    return label
  }
}
