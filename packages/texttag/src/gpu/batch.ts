import type { Entry } from '../pool/entry'
import type { Store, Watcher } from '../pool/store'
import type { TextTags } from '../pool/text-tags'
import { type AtlasOptions, checkRenderer, typeRatio } from '../renderer-options'
import { Fonts } from '../typeset/font'
import { FontWatch } from '../typeset/font-watch'
import { readyIcon } from '../typeset/icons'
import { Atlas } from './atlas'
import { Quads } from './quads'
import { Shaper } from './shaper'
import type { Sheet } from './sheet'
import { CurveTable, TargetTable } from './tables'
import { VertexWriter } from './vertex-writer'

/** Where a frame is drawn. */
export interface Surface {
  /** The viewport, in device pixels. */
  width: number
  height: number
  /** Device pixels a CSS pixel. */
  ratio: number
  /** Whether the top of the picture is at the bottom of clip space. */
  flipped: boolean
  /** Multiplies every label's opacity. */
  alpha: number
}

/** Each step halves the area that glyphs take. */
const densityStep = Math.SQRT1_2
const lowestDensity = 0.25

/**
 * A pool's labels as the arrays of one draw call, whatever the engine. It writes each label once,
 * and its owner uploads what is marked dirty.
 */
export class Batch implements Watcher {
  readonly quads = new Quads()
  readonly sheets: readonly Sheet[]
  /** The shader's `uFrame`. The owner puts the view-projection matrix in its first 16 cells. */
  readonly frame = new Float32Array(28)
  readonly #store: Store
  readonly #options: AtlasOptions
  readonly #atlas: Atlas
  readonly #curves = new CurveTable()
  readonly #targets = new TargetTable()
  readonly #writer = new VertexWriter(this.quads)
  readonly #fontWatch: FontWatch
  readonly #edited = new Set<number>()
  #fonts = new Fonts(1)
  /** None until the first frame, and after an error part-way through one. */
  #shaper: Shaper | undefined
  /** The order of the newest label that has been written. */
  #written = 0
  /** Labels to write before a full atlas is emptied again, when emptying it did not help. */
  #patience = 0
  /** How many labels there were when the atlas's density was lowered. */
  #crowd = 0

  constructor(tags: TextTags, options: AtlasOptions) {
    checkRenderer(tags, options)
    this.#store = tags.store
    this.#options = options
    this.#atlas = new Atlas(options.atlasSize ?? 2048)
    this.sheets = [this.#atlas.sheet, this.#curves.sheet, this.#targets.sheet]
    this.#fontWatch = new FontWatch()
    this.#store.watchers = [...this.#store.watchers, this]
  }

  changed(slot: number): void {
    if (!this.quads.holds(slot)) return
    const { order } = this.#store.entries[slot] as Entry
    if (order === 0 || order > this.#written) this.quads.erase(slot)
    else this.#edited.add(slot)
  }

  expired(slot: number): void {
    if (!this.quads.holds(slot)) return
    // The quads of a label edited since they were written may not know that its time is up.
    if (this.#edited.size > 0 && this.#edited.has(slot)) this.quads.erase(slot)
    else this.quads.expire(slot)
  }

  /** Brings the quads up to date with the pool. */
  update(ratio: number): void {
    let shaper = this.#shaper
    this.#shaper = undefined
    const wanted = typeRatio(ratio)
    if (this.#fontWatch.changed() || wanted !== this.#fonts.ratio) {
      this.#fonts = new Fonts(wanted)
      shaper = undefined
    }
    if (shaper && !this.#canImprove(shaper)) {
      if (this.#edited.size > 0) this.#writeEdited(shaper)
      this.#writeNew(shaper)
      if (this.#isFull(shaper) && this.#patience <= 0) shaper = this.#rebuild()
    } else shaper = this.#rebuild()
    this.quads.settle()
    this.#shaper = shaper
  }

  /** Reads the targets and the time, for one draw. */
  prepare({ width, height, ratio, flipped, alpha }: Surface): void {
    const store = this.#store
    const { frame } = this
    const now = store.clock.micros
    this.#targets.read(store)
    frame[16] = width
    frame[17] = height
    frame[18] = ratio
    frame[19] = store.reducedMotion ? 0 : 1
    // In three parts, each of which a float holds exactly.
    frame[20] = now & 0xffff
    frame[21] = now >>> 16
    frame[22] = Math.floor(now / 2 ** 32)
    frame[23] = alpha
    frame[24] = 1 / this.#atlas.sheet.width
    frame[25] = 1 / this.#atlas.sheet.height
    frame[26] = flipped ? -1 : 1
  }

  destroy(): void {
    this.#store.watchers = this.#store.watchers.filter((watcher) => watcher !== this)
    this.#fontWatch.destroy()
  }

  #isFull(shaper: Shaper): boolean {
    return this.#atlas.full || this.#curves.full || shaper.brushes.full
  }

  /** Whether a missing icon has arrived, or there is room again for sharp glyphs. */
  #canImprove({ awaited }: Shaper): boolean {
    if (this.#store.size < this.#crowd / 2) return true
    return awaited.size > 0 && [...awaited].some((name) => readyIcon(this.#options, name))
  }

  /** Empties the atlas and writes every label again, which paints only the glyphs still in use. */
  #rebuild(): Shaper {
    const atlas = this.#atlas
    const { size } = this.#store
    atlas.density = size < this.#crowd / 2 ? 1 : Math.min(1, atlas.density / densityStep + 1e-6)
    for (; ; atlas.density *= densityStep) {
      const shaper = new Shaper(atlas, this.#fonts, this.#options)
      const last = atlas.density <= lowestDensity * 1.01
      atlas.empty()
      this.#curves.empty()
      this.quads.clear()
      this.#edited.clear()
      this.#written = 0
      this.#writeNew(shaper)
      if (atlas.crowded && !last) continue
      this.#crowd = atlas.density < 1 ? size : 0
      this.#patience = atlas.crowded || this.#isFull(shaper) ? size / 4 : 0
      return shaper
    }
  }

  #writeEdited(shaper: Shaper): void {
    for (const slot of this.#edited) {
      if (this.quads.holds(slot)) this.#write(this.#store.entries[slot] as Entry, shaper, true)
    }
    this.#edited.clear()
  }

  #writeNew(shaper: Shaper): void {
    let entry = this.#store.newest
    if (!entry || entry.order <= this.#written) return
    while (entry.older && entry.older.order > this.#written) entry = entry.older
    for (; entry; entry = entry.newer) {
      this.#write(entry, shaper, false)
      this.#written = entry.order
    }
  }

  #write(entry: Entry, shaper: Shaper, held: boolean): void {
    const { quads } = this
    const { look, slot } = entry
    const curve = look.curve ? this.#curves.numberOf(look.curve) : 0
    const count = look.curve && curve === 0 ? 0 : shaper.shape(entry.text, look)
    const first = held ? quads.replace(slot, count) : quads.append(slot, count)
    this.#writer.write(entry, curve, shaper.shapes, first, count)
    if (this.#patience > 0) this.#patience--
  }
}
