import { Sheet } from './sheet'

/** A rectangle in whole device pixels from a pen position, with y down. */
export interface Box {
  readonly left: number
  readonly top: number
  readonly right: number
  readonly bottom: number
}

/** A picture in the atlas. */
export interface Sprite extends Box {
  /** Its top left texel: x in the low 16 bits, and y in the high. */
  readonly from: number
  /** Its bottom right corner, likewise. */
  readonly to: number
}

/** Draws about the pen position. `zoom` is for shadows, which ignore the context's transform. */
export type Paint = (context: OffscreenCanvasRenderingContext2D, zoom: number) => void

interface Shelf {
  x: number
  readonly y: number
}

/** A sprite with nothing to draw. */
export const blank: Sprite = { left: 0, top: 0, right: 0, bottom: 0, from: 0, to: 0 }

const firstSize = 256

/** Pictures packed on shelves in one texture, which grows to a limit and is then emptied. */
export class Atlas {
  readonly sheet = new Sheet(Uint8Array, firstSize, firstSize)
  /** Whether a picture has been turned away since it was emptied. */
  full = false
  /** Texels a device pixel. Below 1 only while the live glyphs would not otherwise fit. */
  density = 1
  readonly #largest: number
  /** The open shelf of each height. */
  readonly #shelves = new Map<number, Shelf>()
  #bottom = 0
  #context: OffscreenCanvasRenderingContext2D | undefined

  constructor(largest: number) {
    this.#largest = largest
  }

  /** Whether so little room is left that it would soon be emptied again. */
  get crowded(): boolean {
    return this.full || this.#bottom > this.#largest * 0.85
  }

  empty(): void {
    this.#shelves.clear()
    this.#bottom = 0
    this.full = false
    // A context keeps the font that a name first resolved to, and any taint from a picture.
    this.#context = undefined
  }

  /** Paints a picture into the atlas, at `zoom` texels a device pixel if that fits. */
  add(box: Box, zoom: number, paint: Paint): Sprite {
    const { left, top, right, bottom } = box
    if (!(right > left && bottom > top) || this.full) return blank
    const wanted = zoom * this.density
    const width = Math.min(this.#largest - 2, Math.ceil((right - left) * wanted))
    const height = Math.min(this.#largest >> 1, Math.ceil((bottom - top) * wanted))
    // A clear border, so that filtering reads nothing from a neighbour.
    const shelf = this.#shelfFor(width + 2, height + 2)
    if (!shelf) return blank
    const context = this.#contextFor(width, height)
    const across = width / (right - left)
    const down = height / (bottom - top)
    context.save()
    context.clearRect(0, 0, width, height)
    context.setTransform(across, 0, 0, down, -left * across, -top * down)
    paint(context, Math.min(across, down))
    context.restore()
    this.#copy(context.getImageData(0, 0, width, height), shelf)
    const from = (shelf.x + 1) | ((shelf.y + 1) << 16)
    shelf.x += width + 2
    return { left, top, right, bottom, from, to: from + (width | (height << 16)) }
  }

  #shelfFor(width: number, height: number): Shelf | undefined {
    const { sheet } = this
    const step = height > 64 ? 16 : 4
    const rounded = Math.ceil(height / step) * step
    for (;;) {
      const open = this.#shelves.get(rounded)
      if (open && open.x + width <= sheet.width) return open
      if (width <= sheet.width && this.#bottom + rounded <= sheet.height) {
        this.#shelves.set(rounded, { x: 0, y: this.#bottom })
        this.#bottom += rounded
      } else if (sheet.width < this.#largest) {
        const size = Math.min(this.#largest, sheet.width * 2)
        sheet.grow(size, size)
      } else {
        this.full = true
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

  /** Copies a picture to a shelf's end, premultiplied and with its border. */
  #copy({ data: source, width, height }: ImageData, { x, y }: Shelf): void {
    const { data, width: stride, dirty } = this.sheet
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
