import type * as Phaser from 'phaser'
import type { Camera } from '../../pool/camera'
import { OwnCanvas, type OwnRenderer } from '../own-canvas'

/** Each major version has its own way to draw the sprites that are waiting in a batch. */
interface BatchingRenderer {
  flush?(): void
  readonly renderNodes?: { finishBatch(): void }
}

const pictures = /* @__PURE__ */ new WeakMap<Phaser.Game, LabelPicture>()

/**
 * Phaser's context is WebGL 1 by default, and the label shader needs WebGL 2. So labels are drawn
 * on a canvas of their own, which Phaser then draws as a texture. A page may have only a few
 * contexts, so all the label objects of a game take turns with one canvas.
 */
export class LabelPicture {
  readonly canvas: OwnCanvas
  readonly #game: Phaser.Game
  #texture: Phaser.Textures.Texture | undefined

  private constructor(game: Phaser.Game) {
    this.#game = game
    this.canvas = new OwnCanvas(game.canvas.ownerDocument)
    game.events.once('destroy', () => this.canvas.destroy())
  }

  static of(game: Phaser.Game): LabelPicture {
    const picture = pictures.get(game) ?? new LabelPicture(game)
    pictures.set(game, picture)
    return picture
  }

  /** Draws labels at the top left of the texture, in an area of this many pixels. */
  draw(
    labels: OwnRenderer,
    camera: Camera,
    width: number,
    height: number,
  ): Phaser.Textures.Texture {
    // A sprite that is still waiting must be drawn before its texture changes.
    const renderer = this.#game.renderer as BatchingRenderer
    renderer.flush?.()
    renderer.renderNodes?.finishBatch()
    const texture = this.#textureFor(Math.ceil(width), Math.ceil(height))
    this.canvas.clear()
    labels.draw(camera)
    texture.source[0]?.update()
    return texture
  }

  /** The texture only grows, so that cameras of different sizes can share it. */
  #textureFor(width: number, height: number): Phaser.Textures.Texture {
    const { element } = this.canvas
    const old = this.#texture
    if (old && width <= element.width && height <= element.height) return old
    const size = {
      width: Math.max(width, old ? element.width : 0),
      height: Math.max(height, old ? element.height : 0),
    }
    const { textures } = this.#game
    if (old) textures.remove(old)
    Object.assign(element, size)
    let key = '__texttag'
    // Another copy of this package may have taken the key.
    while (textures.exists(key)) key += '_'
    // `addCanvas` would ask for a 2D context. `addImage` takes any canvas as it is.
    this.#texture = textures.addImage(key, element as never) as Phaser.Textures.Texture
    return this.#texture
  }
}
