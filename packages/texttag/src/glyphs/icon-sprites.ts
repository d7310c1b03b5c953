import { type Atlas, emptySprite, type Sprite } from './atlas'
import { type IconOptions, readyIcon } from './icons'
import type { Look } from './look'
import { paintIcon } from './painter'

/** The icons in one atlas, until it is cleared. Each is painted when it is first needed. */
export class IconSprites {
  readonly #atlas: Atlas
  readonly #options: IconOptions
  readonly #sprites = new Map<string, Sprite>()
  /** The names that labels have asked for, but whose pictures were not ready. */
  readonly #missing = new Set<string>()

  constructor(atlas: Atlas, options: IconOptions) {
    this.#atlas = atlas
    this.#options = options
  }

  /** Whether a picture that was missing is now ready. Its labels must then be shaped again. */
  hasNewImage(): boolean {
    if (this.#missing.size === 0) return false
    return [...this.#missing].some((name) => readyIcon(this.#options, name))
  }

  /** The icon's origin is its top left corner. The sprite is empty if the picture is not ready. */
  get(name: string, size: number, look: Look): Sprite {
    const image = readyIcon(this.#options, name)
    if (!image) {
      this.#missing.add(name)
      return emptySprite
    }
    const key = `${size} ${look.zoom} ${look.font.pixelSize} ${name}`
    let sprite = this.#sprites.get(key)
    if (!sprite) {
      const box = { left: 0, top: 0, right: size, bottom: size }
      sprite = this.#atlas.add(box, look.zoom, (context) => paintIcon(context, image, box, look))
      this.#sprites.set(key, sprite)
    }
    return sprite
  }
}
