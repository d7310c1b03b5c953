import {
  checkBoolean,
  checkRecord,
  checkSpelling,
  reject,
  wholeInRange,
} from '@rtskit/common/checks'
import type { Position } from '@rtskit/common/host'
import { floorMicros, toMicros } from '@rtskit/common/time'
import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator'
import { ageToMicros } from '../limits/age'
import { radiansPerDegree } from '../limits/coordinates'
import { toText } from '../limits/text'
import { type CompiledStyle, compileStyle } from '../style/compiled-style'
import { toVector } from '../style/resolve'
import type { Cone, Label, ScreenVector, TextStyle } from '../style/types'
import { type Camera, checkCamera } from './camera'
import { labelChangeKeys, labelKeys, poolOptionKeys } from './known-keys'
import { LabelStore } from './label-store'
import { OnceKeys } from './once-keys'
import type { PooledLabel } from './pooled-label'
import { Projection, travelTime } from './projection'
import { checkAnchor, checkSpawnOptions } from './spawn-options'
import type { GroupKey, LabelChanges, ProjectedLabel, SpawnOptions, TextTagsOptions } from './types'

const maxCapacity = 1_000_000
const minOnceKeys = 65_536
const empty = /* @__PURE__ */ Object.freeze({})

/**
 * A pool of floating labels, with a fixed capacity. It draws nothing: pass it to a renderer, or
 * call `project`. A bad argument throws and changes nothing.
 *
 * @example
 * ```ts
 * import { TextTags } from '@rtskit/texttag'
 * import { gold } from '@rtskit/texttag/presets'
 *
 * const tags = new TextTags()
 * const id = tags.spawn('+7', { x: 100, y: 200 }, gold)
 * ```
 */
export class TextTags {
  /** @internal What the renderers read. */
  readonly store: LabelStore
  readonly #onceKeys: OnceKeys
  readonly #generator: RandomGenerator
  #projecting = false

  /** An empty pool, at time 0. */
  constructor(options: TextTagsOptions = {}) {
    checkRecord(options, 'options')
    checkSpelling(options, poolOptionKeys, 'options')
    const { capacity = 4096, seed = 0, reducedMotion = false, onceWindow = 10_000 } = options
    wholeInRange(capacity, 1, maxCapacity, 'capacity')
    if (!Number.isSafeInteger(seed)) reject('seed', 'an integer', seed)
    this.store = new LabelStore(capacity)
    this.#onceKeys = new OnceKeys(toMicros(onceWindow, 'onceWindow'), capacity + minOnceKeys)
    this.#generator = xoroshiro128plus(seed)
    // The first numbers from a small seed are not random enough, so they are skipped.
    for (let i = 0; i < 16; i++) this.#generator.next()
    this.reducedMotion = reducedMotion
  }

  /**
   * The most labels at once. When the pool is full, a new label replaces the oldest temporary one.
   */
  get capacity(): number {
    return this.store.capacity
  }

  /** How many labels there are. */
  get size(): number {
    return this.store.size
  }

  /** Game time, in ms. */
  get now(): number {
    return this.store.clock.now
  }

  /** Whether labels fade where they are, without moving or scaling. It applies at once. */
  get reducedMotion(): boolean {
    return this.store.reducedMotion
  }

  /** Throws on anything but a boolean. */
  set reducedMotion(reduced: boolean) {
    checkBoolean(reduced, 'reducedMotion')
    this.store.reducedMotion = reduced
  }

  /**
   * Adds a label. A number is rounded.
   *
   * @returns The label's id, which is never 0 and never used again.
   * @throws If an argument is not valid, or if the pool is full of permanent labels.
   * @example
   * ```ts continued TextTags
   * import { combat } from '@rtskit/texttag/presets'
   *
   * const ogre = { x: 250, y: 300 }
   * tags.spawn(950, ogre, combat, { stack: ogre, scale: 1.8, angle: -12 })
   * ```
   */
  spawn(text: string | number, at: Position, style?: TextStyle, options?: SpawnOptions): number
  /** Adds a label that `gainLabel` or `decodeLabel` returned, for example. */
  spawn(label: Label, options?: SpawnOptions): number
  spawn(
    first: string | number | Label,
    second?: Position | SpawnOptions,
    style?: TextStyle,
    options?: SpawnOptions,
  ): number {
    if (typeof first !== 'object' || first === null) {
      return this.#spawn(first, second as Position, style, options)
    }
    if (first.style === undefined) checkSpelling(first, labelKeys, 'label')
    return this.#spawn(first.text, first.at, first.style, second as SpawnOptions)
  }

  /**
   * Edits a label, which keeps its place in the paint order.
   *
   * @returns `true`, or `false` if the label is gone.
   * @throws If a change is not valid.
   * @example
   * ```ts continued TextTags
   * tags.update(id, { text: '+14' })
   * ```
   */
  update(id: number, changes: LabelChanges): boolean {
    this.#checkNotProjecting('update')
    checkRecord(changes, 'changes')
    checkSpelling(changes, labelChangeKeys, 'changes')
    const { text, at, style, age, paused } = changes
    const { store } = this
    // The host's `format` may change the pool, so the label is looked up again after it.
    const shown = text === undefined ? undefined : toText(text, store.find(id)?.format)
    const compiled = style === undefined ? undefined : compileStyle(style)
    const micros = age === undefined ? undefined : ageToMicros(age)
    if (at !== undefined) checkAnchor(at, changes)
    if (paused !== undefined) checkBoolean(paused, 'paused')
    const label = store.find(id)
    if (!label) return false
    const now = store.clock.micros
    if (shown !== undefined) label.text = shown
    if (typeof text === 'number') label.total = text
    if (compiled) store.restyle(label, compiled)
    if (at) store.anchors.place(label, at, changes, label.moving?.stackKey, now)
    else if (label.isStacked) store.anchors.resize(label, now)
    if (micros !== undefined) label.heldTravel = -1
    const newAge = micros ?? label.ageAt(now)
    label.paused = paused ?? label.paused
    label.time = label.paused ? newAge : now - newAge
    if (newAge >= label.style.lifetime && !label.style.resolved.permanent) store.remove(label)
    else {
      if (compiled || micros !== undefined || paused !== undefined) store.scheduleExpiry(label)
      store.notifyChanged(label)
    }
    return true
  }

  /** Whether a label is still in the pool. */
  has(id: number): boolean {
    return this.store.find(id) !== undefined
  }

  /**
   * Removes a label.
   *
   * @returns `true`, or `false` if the label was already gone.
   * @example
   * ```ts continued TextTags
   * tags.remove(id) // true
   * ```
   */
  remove(id: number): boolean {
    this.#checkNotProjecting('remove')
    const label = this.store.find(id)
    if (label) this.store.remove(label)
    return label !== undefined
  }

  /** Removes every label, and forgets the `once` keys. */
  clear(): void {
    this.#checkNotProjecting('clear')
    const { store } = this
    while (store.newest) store.remove(store.newest)
    store.onRoom.clear()
    this.#onceKeys.clear()
  }

  /**
   * Moves game time on by `ms`. Only the labels that expire take any time.
   *
   * @throws If `ms` is negative or not finite.
   * @example
   * ```ts continued TextTags
   * tags.advance(10_000)
   * tags.has(id) // false
   * ```
   */
  advance(ms: number): void {
    this.#checkNotProjecting('advance')
    this.store.advance(ms)
  }

  /** The next number from the pool's seeded generator, from 0 up to but not including 1. */
  random(): number {
    return uniformFloat32(this.#generator)
  }

  /**
   * Calls `visit` with each label that a camera shows, oldest first. `visit` must not change the
   * pool.
   *
   * @example
   * ```ts continued TextTags
   * import { camera2d } from '@rtskit/texttag'
   *
   * const camera = camera2d({ width: 800, height: 600 })
   * tags.project(camera, ({ text, x, y }) => console.log(text, x, y)) // +7 100 200
   * ```
   */
  project(camera: Camera, visit: (label: ProjectedLabel) => void): void {
    checkCamera(camera)
    if (typeof visit !== 'function') reject('visit', 'a function', visit)
    if (camera.viewport.width === 0 || camera.viewport.height === 0) return
    const { store } = this
    const projection = new Projection()
    const wasProjecting = this.#projecting
    this.#projecting = true
    try {
      for (let label = store.oldest; label; label = label.newer) {
        if (projection.read(label, store, camera)) visit(projection)
      }
    } finally {
      this.#projecting = wasProjecting
    }
  }

  #spawn(
    value: string | number,
    at: Position,
    style: TextStyle = empty,
    options: SpawnOptions = empty,
  ): number {
    this.#checkNotProjecting('spawn')
    if (options !== empty) checkSpawnOptions(options)
    const { store } = this
    const { merge, once } = options
    const compiled = compileStyle(style)
    const drift = options.drift === undefined ? undefined : toVector(options.drift, 'drift')
    checkAnchor(at, options)
    const earlier = merge === undefined ? undefined : this.#findMerged(merge, options)
    const total = (earlier?.total ?? 0) + (typeof value === 'number' ? value : 0)
    const format = options.format === undefined ? earlier?.format : options.format
    // The host's `format` may change the pool, so the label is looked up again after it.
    const text = toText(typeof value === 'number' ? total : value, format)
    const now = store.clock.micros
    const firstId = once === undefined ? undefined : this.#onceKeys.idOf(once, now)
    if (firstId !== undefined) return firstId

    let label = merge === undefined ? undefined : this.#findMerged(merge, options)
    if (label) {
      label.heldTravel = Math.max(0, travelTime(label, label.ageAt(now)))
      store.renew(label, compiled)
    } else label = this.#add(compiled, drift, options)
    label.text = text
    label.total = total
    label.format = format
    label.time = label.hitAt = now
    label.paused = false
    label.scale = options.scale ?? label.scale
    label.angle = options.angle ?? label.angle
    store.anchors.place(label, at, options, options.stack ?? label.moving?.stackKey, now)
    store.scheduleExpiry(label)
    if (once !== undefined) this.#onceKeys.add(once, label.id, now)
    return label.id
  }

  /** The label that a hit with this key adds to, if there is one. */
  #findMerged(key: GroupKey, { mergeWindow }: SpawnOptions): PooledLabel | undefined {
    const label = this.store.byMergeKey.get(key)
    if (!label || mergeWindow === undefined) return label
    return this.store.clock.micros - label.hitAt < floorMicros(mergeWindow * 1000)
      ? label
      : undefined
  }

  /** Adds a label, and sets the fields that a merged hit would keep. */
  #add(style: CompiledStyle, drift: ScreenVector | undefined, options: SpawnOptions): PooledLabel {
    const { store } = this
    if (!store.hasRoom()) {
      throw new RangeError(
        `The pool is full: all ${store.capacity} labels are permanent. Remove one, or raise the capacity`,
      )
    }
    const label = store.add(style)
    label.scale = 1
    label.angle = 0
    label.heldTravel = -1
    label.driftX = drift?.x ?? 0
    label.driftY = drift?.y ?? 0
    const { cone } = style.resolved
    if (cone && !drift && options.stack === undefined) this.#setRandomDrift(label, cone)
    if (options.merge !== undefined) store.setMergeKey(label, options.merge)
    return label
  }

  #setRandomDrift(label: PooledLabel, { halfAngle, minSpeed, maxSpeed }: Required<Cone>): void {
    const angle = (this.random() * 2 - 1) * halfAngle * radiansPerDegree
    const speed = minSpeed + this.random() * (maxSpeed - minSpeed)
    label.driftX = Math.sin(angle) * speed
    label.driftY = Math.cos(angle) * speed
  }

  #checkNotProjecting(method: string): void {
    if (this.#projecting) throw new Error(`${method} cannot be called from project's callback`)
  }
}
