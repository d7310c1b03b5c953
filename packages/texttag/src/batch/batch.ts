import type { TextureData } from '../containers/texture-data'
import { Atlas } from '../glyphs/atlas'
import { type FontOptions, Fonts } from '../glyphs/fonts/fonts'
import type { IconOptions } from '../glyphs/icons'
import { Shaper } from '../glyphs/shaper'
import type { LabelStore, PoolWatcher } from '../pool/label-store'
import type { PooledLabel } from '../pool/pooled-label'
import { CurveTable } from './curve-table'
import { type DrawSettings, frameLayout, writeFrame } from './frame-uniforms'
import { Quads } from './quads'
import { TargetTable } from './target-table'
import { VertexWriter } from './vertex-writer'

/** The renderer options that a batch reads. The renderer has already checked them. */
interface BatchOptions extends IconOptions, FontOptions {
  readonly atlasSize?: number
}

/** A texture, and the name of the shader's sampler for it. */
export interface NamedTexture {
  readonly name: string
  readonly texture: TextureData
}

/** Each step down in density halves the area that glyphs take in the atlas. */
const densityStep = Math.SQRT1_2
const minDensity = 0.25
/** With up to this many labels, a rebuild takes little time. */
const fewLabels = 256
/** With more labels than this, it pays to join each short text into one quad. */
const manyLabels = 512

/**
 * A pool's labels as the arrays of one draw call, for any engine. It writes each label once. For
 * each draw, a renderer calls `update` and `prepareDraw`, and uploads what is marked as dirty.
 */
export class Batch implements PoolWatcher {
  readonly quads = new Quads()
  readonly textures: readonly NamedTexture[]
  /** The shader's uniforms, in `frameLayout`. */
  readonly frame = new Float32Array(frameLayout.size)
  readonly #store: LabelStore
  readonly #options: BatchOptions
  readonly #atlas: Atlas
  readonly #curves = new CurveTable()
  readonly #targets = new TargetTable()
  readonly #writer = new VertexWriter(this.quads)
  readonly #fonts: Fonts
  /** The slots whose labels were edited after their quads were written. */
  readonly #edited = new Set<number>()
  /** It is `undefined` before the first update and after one that threw, which forces a rebuild. */
  #shaper: Shaper | undefined
  /** The `order` of the newest label that has been written. */
  #lastWritten = 0
  /** After a rebuild that freed too little room, this many labels are written before the next. */
  #writesBeforeRebuild = 0
  /** How many labels there were when the atlas's density was lowered, or 0 at full density. */
  #sizeAtLowDensity = 0
  /** Up to this many labels, the atlas is rebuilt when it has no room for slices. */
  #sizeToRenewSlices = fewLabels

  constructor(store: LabelStore, options: BatchOptions) {
    this.#store = store
    this.#options = options
    this.#fonts = new Fonts(options)
    this.#atlas = new Atlas(options.atlasSize ?? 2048)
    this.textures = [
      { name: 'uAtlas', texture: this.#atlas.texture },
      { name: 'uCurves', texture: this.#curves.texture },
      { name: 'uTargets', texture: this.#targets.texture },
    ]
    store.watchers = [...store.watchers, this]
  }

  changed(slot: number): void {
    if (!this.quads.holds(slot)) return
    const { order } = this.#store.slots[slot] as PooledLabel
    // The label was removed, or it moved to the front and will be written as a new one.
    if (order === 0 || order > this.#lastWritten) this.quads.erase(slot)
    else this.#edited.add(slot)
  }

  expired(slot: number): void {
    if (!this.quads.holds(slot)) return
    // The quads of an edited label may hold an old lifetime, so the shader may not hide them.
    if (this.#edited.size > 0 && this.#edited.has(slot)) this.quads.erase(slot)
    else this.quads.expire(slot)
  }

  /** Brings the quads up to date with the pool. */
  update(pixelRatio: number, textScale = 1): void {
    let shaper = this.#shaper
    this.#shaper = undefined
    if (this.#fonts.refresh(pixelRatio * textScale)) shaper = undefined
    if (shaper && !this.#hasRoomForFullDensity() && !shaper.icons.hasNewImage()) {
      shaper.joinsTexts = this.#store.size > manyLabels
      if (this.#edited.size > 0) this.#writeEdited(shaper)
      this.#writeNew(shaper)
      const needsSlices = shaper.slicer.hasRunOut && this.#store.size <= this.#sizeToRenewSlices
      const needsRoom = this.#hasOverflowed(shaper) && this.#writesBeforeRebuild <= 0
      if (needsSlices || needsRoom) shaper = this.#rebuild()
    } else shaper = this.#rebuild()
    this.quads.finishChanges()
    this.#shaper = shaper
  }

  /** Fills `frame` and the target table, for one draw. */
  prepareDraw(settings: DrawSettings): void {
    this.#targets.update(this.#store)
    writeFrame(this.frame, settings, this.#store, this.#atlas.texture)
  }

  /**
   * The largest distance from a label's position to a corner of its quads, in CSS pixels at scale 1
   * and a `textScale` of 1. Call `update` first.
   */
  reachOf(slot: number): number {
    return this.quads.reachOf(slot) / this.#fonts.ratio
  }

  destroy(): void {
    this.#store.watchers = this.#store.watchers.filter((watcher) => watcher !== this)
    this.#fonts.destroy()
  }

  #hasOverflowed(shaper: Shaper): boolean {
    return this.#atlas.overflowed || this.#curves.overflowed || shaper.sets.overflowed
  }

  #hasRoomForFullDensity(): boolean {
    return this.#store.size < this.#sizeAtLowDensity / 2
  }

  /**
   * Clears the atlas and writes every label again, which keeps only the glyphs that are in use. It
   * first tries one step more density than before, and lowers the density until the glyphs fit.
   */
  #rebuild(): Shaper {
    const atlas = this.#atlas
    const { size } = this.#store
    // The small margins keep rounding errors from missing 1 and `minDensity`.
    atlas.density = this.#hasRoomForFullDensity()
      ? 1
      : Math.min(1, atlas.density / densityStep + 1e-6)
    let shaper = this.#writeAll()
    while (atlas.isNearlyFull && atlas.density > minDensity * 1.01) {
      atlas.density *= densityStep
      shaper = this.#writeAll()
    }
    this.#sizeAtLowDensity = atlas.density < 1 ? size : 0
    this.#sizeToRenewSlices = shaper.slicer.hasRunOut ? Math.min(fewLabels, size / 2) : fewLabels
    this.#writesBeforeRebuild = atlas.isNearlyFull || this.#hasOverflowed(shaper) ? size / 4 : 0
    return shaper
  }

  #writeAll(): Shaper {
    const shaper = new Shaper(this.#atlas, this.#fonts, this.#options)
    this.#atlas.clear()
    this.#curves.clear()
    this.quads.clear()
    this.#edited.clear()
    this.#lastWritten = 0
    this.#writeNew(shaper)
    return shaper
  }

  #writeEdited(shaper: Shaper): void {
    for (const slot of this.#edited) {
      if (this.quads.holds(slot)) this.#write(this.#store.slots[slot] as PooledLabel, shaper, true)
    }
    this.#edited.clear()
  }

  #writeNew(shaper: Shaper): void {
    let label = this.#store.newest
    if (!label || label.order <= this.#lastWritten) return
    while (label.older && label.older.order > this.#lastWritten) label = label.older
    for (; label; label = label.newer) {
      this.#write(label, shaper, false)
      this.#lastWritten = label.order
    }
  }

  #write(label: PooledLabel, shaper: Shaper, isEdit: boolean): void {
    const { quads } = this
    const { slot } = label
    const { output } = shaper
    const curve = label.curve ? this.#curves.numberOf(label.curve) : 0
    // A label whose curve does not fit in the table is not drawn.
    if (label.curve && curve === 0) output.clear()
    else shaper.shape(label)
    const first = isEdit ? quads.replace(slot, output.count) : quads.append(slot, output.count)
    this.#writer.write(label, curve, output, first)
    if (this.#writesBeforeRebuild > 0) this.#writesBeforeRebuild--
  }
}
