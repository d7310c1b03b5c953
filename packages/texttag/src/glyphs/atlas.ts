import { TextureData } from '../containers/texture-data'
import { packPair } from '../containers/word-layout'

/** A rectangle in whole device pixels from a glyph's origin, with y down. */
export interface Box {
  readonly left: number
  readonly top: number
  readonly right: number
  readonly bottom: number
}

/** A picture in the atlas. */
export interface Sprite extends Box {
  /** Its top left corner in the atlas, as a packed pair. */
  readonly topLeftTexel: number
  /** Its bottom right corner, as a packed pair. */
  readonly bottomRightTexel: number
}

/**
 * Draws a picture around its origin. `zoom` is for shadows, which ignore the context's transform.
 */
export type Paint = (context: OffscreenCanvasRenderingContext2D, zoom: number) => void

/** A row of pictures of about the same height. */
interface Shelf {
  /** Where its free space starts. */
  x: number
  readonly y: number
}

/** A sprite with nothing to draw. */
export const emptySprite: Sprite = {
  left: 0,
  top: 0,
  right: 0,
  bottom: 0,
  topLeftTexel: 0,
  bottomRightTexel: 0,
}

const firstSize = 256

/** Pictures packed on shelves in one texture, which grows up to a limit. */
export class Atlas {
  readonly texture = new TextureData(Uint8Array, firstSize, firstSize)
  /** Whether a picture has not fitted since the atlas was last cleared. */
  overflowed = false
  /** Texels for each device pixel. It is below 1 only while the glyphs in use need that to fit. */
  density = 1
  readonly #maxSize: number
  /** For each height, the shelf that is being filled. */
  readonly #shelves = new Map<number, Shelf>()
  /** The first row that no shelf uses. */
  #bottom = 0
  #context: OffscreenCanvasRenderingContext2D | undefined

  constructor(maxSize: number) {
    this.#maxSize = maxSize
  }

  /** Whether so little room is left that it would soon be cleared again. */
  get isNearlyFull(): boolean {
    return this.overflowed || this.#bottom > this.#maxSize * 0.85
  }

  clear(): void {
    this.#shelves.clear()
    this.#bottom = 0
    this.overflowed = false
    // A context would keep using a fallback font after the real one has loaded. It also stays
    // unreadable after it has drawn a picture from another origin.
    this.#context = undefined
  }

  /** Paints a picture into the atlas, at `zoom` texels for each device pixel if that fits. */
  add(box: Box, zoom: number, paint: Paint): Sprite {
    const { left, top, right, bottom } = box
    if (!(right > left && bottom > top) || this.overflowed) return emptySprite
    const wanted = zoom * this.density
    const width = Math.min(this.#maxSize - 2, Math.ceil((right - left) * wanted))
    const height = Math.min(this.#maxSize >> 1, Math.ceil((bottom - top) * wanted))
    // Each picture has a transparent border, so that filtering reads nothing from a neighbour.
    const shelf = this.#shelfFor(width + 2, height + 2)
    if (!shelf) return emptySprite
    const context = this.#contextFor(width, height)
    const scaleX = width / (right - left)
    const scaleY = height / (bottom - top)
    context.save()
    context.clearRect(0, 0, width, height)
    context.setTransform(scaleX, 0, 0, scaleY, -left * scaleX, -top * scaleY)
    paint(context, Math.min(scaleX, scaleY))
    context.restore()
    this.#copy(context.getImageData(0, 0, width, height), shelf)
    const topLeftTexel = packPair(shelf.x + 1, shelf.y + 1)
    const bottomRightTexel = packPair(shelf.x + 1 + width, shelf.y + 1 + height)
    shelf.x += width + 2
    return { left, top, right, bottom, topLeftTexel, bottomRightTexel }
  }

  #shelfFor(width: number, height: number): Shelf | undefined {
    const { texture } = this
    const step = height > 64 ? 16 : 4
    const rounded = Math.ceil(height / step) * step
    for (;;) {
      const open = this.#shelves.get(rounded)
      if (open && open.x + width <= texture.width) return open
      if (width <= texture.width && this.#bottom + rounded <= texture.height) {
        this.#shelves.set(rounded, { x: 0, y: this.#bottom })
        this.#bottom += rounded
      } else if (texture.width < this.#maxSize) {
        const size = Math.min(this.#maxSize, texture.width * 2)
        texture.grow(size, size)
      } else {
        this.overflowed = true
        return undefined
      }
    }
  }

  #contextFor(width: number, height: number): OffscreenCanvasRenderingContext2D {
    this.#context ??= new OffscreenCanvas(64, 64).getContext('2d', {
      willReadFrequently: true,
    }) as OffscreenCanvasRenderingContext2D
    const { canvas } = this.#context
    if (canvas.width < width) canvas.width = width
    if (canvas.height < height) canvas.height = height
    return this.#context
  }

  /** Copies a picture and its border into a shelf's free space, and premultiplies its alpha. */
  #copy({ data: source, width, height }: ImageData, { x, y }: Shelf): void {
    const { data, width: stride, dirty } = this.texture
    let read = 0
    for (let row = 0; row < height + 2; row++) {
      const start = ((y + row) * stride + x) * 4
      data.fill(0, start, start + (width + 2) * 4)
      if (row === 0 || row > height) continue
      for (let at = start + 4; at <= start + width * 4; at += 4, read += 4) {
        const alpha = source[read + 3] as number
        if (alpha === 0) continue
        data[at] = ((source[read] as number) * alpha + 127) / 255
        data[at + 1] = ((source[read + 1] as number) * alpha + 127) / 255
        data[at + 2] = ((source[read + 2] as number) * alpha + 127) / 255
        data[at + 3] = alpha
      }
    }
    dirty.add(y, y + height + 2)
  }
}
