import { TextureData } from '../containers/texture-data'
import { packPair, pairX, pairY } from '../containers/word-layout'
import { type Box, emptyBox, isEmpty } from './box'
import { type Context2d, createContext } from './scratch'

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
export type Paint = (context: Context2d, zoom: number) => void

/** A row of pictures of about the same height. */
interface Shelf {
  /** Where its free space starts. */
  x: number
  readonly y: number
}

/** A sprite with nothing to draw. */
export const emptySprite: Sprite = { ...emptyBox, topLeftTexel: 0, bottomRightTexel: 0 }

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
  #context: Context2d | undefined

  constructor(maxSize: number) {
    this.#maxSize = maxSize
  }

  /** Whether so little room is left that it would soon be cleared again. */
  get isNearlyFull(): boolean {
    return this.overflowed || this.#bottom > this.#maxSize * 0.85
  }

  /** Whether pictures take less than this share of its largest size, and all are at full density. */
  isUsedBelow(share: number): boolean {
    return this.density === 1 && !this.overflowed && this.#bottom < this.#maxSize * share
  }

  clear(): void {
    this.#shelves.clear()
    this.#bottom = 0
    this.overflowed = false
    // A context would keep using a fallback font after the real one has loaded. It also stays
    // unreadable after it has drawn a picture from another origin.
    this.#context = undefined
  }

  /**
   * Paints a picture into the atlas, at `zoom` texels for each device pixel if that fits. Shapes up
   * to `reach` pixels outside the box are painted too, so that they can cast shadows into it.
   */
  add(box: Box, zoom: number, paint: Paint, reach = 0): Sprite {
    if (isEmpty(box) || this.overflowed) return emptySprite
    const { left, top, right, bottom } = box
    const wanted = zoom * this.density
    const width = Math.min(this.#maxSize - 2, Math.ceil((right - left) * wanted))
    const height = Math.min(this.#maxSize >> 1, Math.ceil((bottom - top) * wanted))
    const sprite = this.reserve(box, width, height)
    if (sprite === emptySprite) return sprite
    const scaleX = width / (right - left)
    const scaleY = height / (bottom - top)
    const pad = 1 + Math.ceil(reach * Math.max(scaleX, scaleY))
    const context = this.#clearContext(width + pad * 2, height + pad * 2)
    context.setTransform(scaleX, 0, 0, scaleY, pad - left * scaleX, pad - top * scaleY)
    paint(context, Math.min(scaleX, scaleY))
    // The border is copied too. For a slice of a text, it holds what the next slice starts with.
    this.#copy(context.getImageData(pad - 1, pad - 1, width + 2, height + 2), sprite)
    return sprite
  }

  /** Takes a clear area of the texture for a picture. The size is in texels. */
  reserve({ left, top, right, bottom }: Box, width: number, height: number): Sprite {
    // Each picture has a border, so that filtering reads nothing from another picture.
    const shelf = this.#shelfFor(width + 2, height + 2)
    if (!shelf) return emptySprite
    const { x, y } = shelf
    const { data, width: stride, dirty } = this.texture
    for (let row = y; row < y + height + 2; row++) {
      data.fill(0, (row * stride + x) * 4, (row * stride + x + width + 2) * 4)
    }
    dirty.add(y, y + height + 2)
    shelf.x += width + 2
    const topLeftTexel = packPair(x + 1, y + 1)
    const bottomRightTexel = packPair(x + 1 + width, y + 1 + height)
    return { left, top, right, bottom, topLeftTexel, bottomRightTexel }
  }

  /** Where the texel at a packed pair starts in the texture's array. */
  indexOf(texel: number): number {
    return (pairY(texel) * this.texture.width + pairX(texel)) * 4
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

  /** The canvas is kept close to the size that is needed, since a shadow copies all of it. */
  #clearContext(width: number, height: number): Context2d {
    this.#context ??= createContext()
    const { canvas } = this.#context
    const size = { width: Math.ceil(width / 64) * 64, height: Math.ceil(height / 64) * 64 }
    if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size)
    this.#context.resetTransform()
    this.#context.clearRect(0, 0, size.width, size.height)
    return this.#context
  }

  /** Copies a picture with its border into a sprite's area, and premultiplies its alpha. */
  #copy({ data: source, width, height }: ImageData, sprite: Sprite): void {
    const { data, width: stride } = this.texture
    const first = this.indexOf(sprite.topLeftTexel) - (stride + 1) * 4
    let read = 0
    for (let row = 0; row < height; row++) {
      const start = first + row * stride * 4
      for (let at = start; at < start + width * 4; at += 4, read += 4) {
        const alpha = source[read + 3] as number
        if (alpha === 0) continue
        data[at] = ((source[read] as number) * alpha + 127) / 255
        data[at + 1] = ((source[read + 1] as number) * alpha + 127) / 255
        data[at + 2] = ((source[read + 2] as number) * alpha + 127) / 255
        data[at + 3] = alpha
      }
    }
  }
}
