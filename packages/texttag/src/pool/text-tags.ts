import {
  checkBoolean,
  checkEntityId,
  checkRecord,
  checkSpelling,
  isWhole,
  type Position,
  reject,
  toMicros,
} from '@rtskit/common'
import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator'
import { ageToMicros } from '../age'
import { type Camera, checkCamera } from '../camera'
import { checkLift, checkPosition } from '../position'
import { lookOf } from '../style/look'
import { toVector } from '../style/resolve'
import type { Label, TextStyle } from '../style/types'
import { toText } from '../text'
import type { Entry } from './entry'
import { labelChangeKeys, labelKeys, poolOptionKeys, spawnOptionKeys } from './keys'
import { Projection } from './projection'
import { SeenKeys } from './seen-keys'
import { Store } from './store'
import type {
  Anchoring,
  LabelChanges,
  ProjectedLabel,
  SpawnOptions,
  TextTagsOptions,
} from './types'

const mostLabels = 1_000_000
const fewestOnceKeys = 65_536
const plain = /* @__PURE__ */ Object.freeze({})

function checkAnchor(at: Position, { follow, lift }: Anchoring): void {
  checkPosition(at, 'at')
  if (follow !== undefined) checkBoolean(follow, 'follow')
  if (lift !== undefined) checkLift(lift)
}

/**
 * A bounded pool of floating labels. It draws nothing: hand it to a renderer, or call `project`.
 * A bad argument throws and changes nothing.
 *
 * @example
 * ```ts
 * const tags = new TextTags()
 * tags.spawn('+7', { x: 100, y: 200 }, gold)
 * tags.advance(16.7)
 * tags.project(camera2d({ width: 800, height: 600 }), ({ text, x, y }) => console.log(text, x, y))
 * ```
 */
export class TextTags {
  /** @internal What the renderers read. */
  readonly store: Store
  readonly #seen: SeenKeys
  readonly #generator: RandomGenerator
  #projecting = false

  /** An empty pool, at time 0. */
  constructor(options: TextTagsOptions = {}) {
    checkRecord(options, 'options')
    checkSpelling(options, poolOptionKeys, 'options')
    const { capacity = 4096, seed = 0, reducedMotion = false, onceWindow = 10_000 } = options
    if (!isWhole(capacity) || capacity < 1 || capacity > mostLabels) {
      reject('capacity', `a whole number from 1 to ${mostLabels}`, capacity)
    }
    if (!Number.isSafeInteger(seed)) reject('seed', 'an integer', seed)
    this.store = new Store(capacity)
    this.#seen = new SeenKeys(toMicros(onceWindow, 'onceWindow'), capacity + fewestOnceKeys)
    this.#generator = xoroshiro128plus(seed)
    // The first numbers from a small seed are far from random.
    for (let i = 0; i < 16; i++) this.#generator.next()
    this.reducedMotion = reducedMotion
  }

  /** The most labels at once. Past it, each new label evicts the oldest that is not permanent. */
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
   * Adds a label and gives its id, which is never 0 and never used again. A number is rounded.
   * Throws if the pool is full of permanent labels.
   */
  spawn(text: string | number, at: Position, style?: TextStyle, options?: SpawnOptions): number
  /** Adds a label such as `gainLabel` or `decodeLabel` gives. */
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

  /** Edits a label, which keeps its place in the paint order. Gives `false` once it is gone. */
  update(id: number, changes: LabelChanges): boolean {
    this.#checkIdle('update')
    checkRecord(changes, 'changes')
    checkSpelling(changes, labelChangeKeys, 'changes')
    const { text, at, style, age, paused } = changes
    const shown = text === undefined ? undefined : toText(text)
    const look = style === undefined ? undefined : lookOf(style)
    const micros = age === undefined ? undefined : ageToMicros(age)
    if (at !== undefined) checkAnchor(at, changes)
    if (paused !== undefined) checkBoolean(paused, 'paused')
    const { store } = this
    const entry = store.find(id)
    if (!entry) return false
    if (shown !== undefined) {
      entry.text = shown
      entry.total = typeof text === 'number' ? text : 0
    }
    if (at) this.#anchor(entry, at, changes)
    if (look) store.restyle(entry, look)
    const now = store.clock.micros
    const newAge = micros ?? entry.ageAt(now)
    entry.paused = paused ?? entry.paused
    entry.time = entry.paused ? newAge : now - newAge
    if (newAge >= entry.look.lifetime && !entry.look.style.permanent) store.remove(entry)
    else {
      if (look || micros !== undefined || paused !== undefined) store.schedule(entry)
      store.announce(entry)
    }
    return true
  }

  /** Whether a label is still in the pool. */
  has(id: number): boolean {
    return this.store.find(id) !== undefined
  }

  /** Removes a label. Gives `false` once it is gone. */
  remove(id: number): boolean {
    this.#checkIdle('remove')
    const entry = this.store.find(id)
    if (entry) this.store.remove(entry)
    return entry !== undefined
  }

  /** Removes every label, and forgets the `once` keys. */
  clear(): void {
    this.#checkIdle('clear')
    const { store } = this
    while (store.newest) store.remove(store.newest)
    store.onRoom.clear()
    this.#seen.clear()
  }

  /** Moves game time on by `ms`. It costs only the labels that expire. */
  advance(ms: number): void {
    this.#checkIdle('advance')
    this.store.advance(ms)
  }

  /** The next number from the pool's seeded generator, from 0 up to but not including 1. */
  random(): number {
    return uniformFloat32(this.#generator)
  }

  /** Calls `visit` with each label that a camera shows, oldest first. It may not change the pool. */
  project(camera: Camera, visit: (label: ProjectedLabel) => void): void {
    checkCamera(camera)
    if (typeof visit !== 'function') reject('visit', 'a function', visit)
    if (camera.viewport.width === 0 || camera.viewport.height === 0) return
    const { store } = this
    const label = new Projection()
    const nested = this.#projecting
    this.#projecting = true
    try {
      for (let entry = store.oldest; entry; entry = entry.newer) {
        if (label.read(entry, store, camera)) visit(label)
      }
    } finally {
      this.#projecting = nested
    }
  }

  #spawn(
    value: string | number,
    at: Position,
    style: TextStyle = plain,
    options: SpawnOptions = plain,
  ): number {
    this.#checkIdle('spawn')
    if (options !== plain) {
      checkRecord(options, 'options')
      checkSpelling(options, spawnOptionKeys, 'options')
    }
    const { store } = this
    const { merge, once, format } = options
    const look = lookOf(style)
    const drift = options.drift === undefined ? undefined : toVector(options.drift, 'drift')
    checkAnchor(at, options)
    if (merge !== undefined) checkEntityId(merge, 'merge')
    if (once !== undefined) checkEntityId(once, 'once')
    const earlier = merge === undefined ? 0 : (store.merging.get(merge)?.total ?? 0)
    const total = typeof value === 'number' ? earlier + value : 0
    // The host's `format` may call back in, so the pool is read after it.
    const text = toText(typeof value === 'number' ? total : value, format)
    const now = store.clock.micros
    const firstId = once === undefined ? undefined : this.#seen.idOf(once, now)
    if (firstId !== undefined) return firstId

    let entry = merge === undefined ? undefined : store.merging.get(merge)
    if (entry) store.renew(entry, look)
    else if (store.hasRoom()) entry = store.add(look)
    else throw new RangeError(`The pool is full: all ${store.capacity} labels are permanent`)
    entry.text = text
    entry.total = total
    entry.time = now
    entry.paused = false
    entry.mergeKey = merge
    entry.driftX = drift?.x ?? 0
    entry.driftY = drift?.y ?? 0
    const { cone } = look.style
    if (cone && !drift) {
      const angle = ((this.random() * 2 - 1) * cone.halfAngle * Math.PI) / 180
      const speed = cone.minSpeed + this.random() * (cone.maxSpeed - cone.minSpeed)
      entry.driftX = Math.sin(angle) * speed
      entry.driftY = Math.cos(angle) * speed
    }
    this.#anchor(entry, at, options)
    store.schedule(entry)
    if (merge !== undefined) store.merging.set(merge, entry)
    if (once !== undefined) this.#seen.add(once, entry.id, now)
    return entry.id
  }

  #anchor(entry: Entry, at: Position, { follow, lift }: Anchoring): void {
    entry.x = (lift?.x ?? 0) + (follow ? 0 : at.x)
    entry.y = (lift?.y ?? 0) + (follow ? 0 : at.y)
    entry.z = (lift?.z ?? 0) + (follow ? 0 : (at.z ?? 0))
    if (follow || entry.target) this.store.setTarget(entry, follow ? at : undefined)
  }

  #checkIdle(method: string): void {
    if (this.#projecting) throw new Error(`${method} cannot be called from project's callback`)
  }
}
