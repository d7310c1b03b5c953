import { reject } from '@rtskit/common/checks'
import type * as Phaser from 'phaser'
import type { TextTags } from '../../pool/text-tags'
import { type AtlasOptions, checkRenderer } from '../options'
import { LabelPicture } from './label-picture'
import { type Matrix, type PhaserCamera, Placement } from './placement'

/** A pool's labels as a Phaser game object. Its scene destroys it when it shuts down. */
export interface TextTagObject
  extends Phaser.GameObjects.GameObject,
    Phaser.GameObjects.Components.Alpha,
    Phaser.GameObjects.Components.BlendMode,
    Phaser.GameObjects.Components.Depth,
    Phaser.GameObjects.Components.Mask,
    Phaser.GameObjects.Components.ScrollFactor,
    Phaser.GameObjects.Components.Tint,
    Phaser.GameObjects.Components.Transform,
    Phaser.GameObjects.Components.Visible {
  /** Multiplies the size of every label. It can change at any time. */
  textScale: number
}

/** Phaser 4's WebGL renderer passes a drawing context. All other renderers pass the camera. */
type DrawTarget = PhaserCamera | { readonly camera: PhaserCamera; readonly useCanvas: boolean }

type Render = (renderer: unknown, object: unknown, target: DrawTarget, parent?: Matrix) => void

/** Phaser's types leave out the two methods that render an image. */
type RenderedImage = Phaser.GameObjects.Image & Record<'renderWebGL' | 'renderCanvas', Render>

interface ImageClass {
  new (scene: Phaser.Scene, x: number, y: number): RenderedImage
  readonly prototype: RenderedImage
}

/** The class comes from the scene, so it is the game's own, however the game loaded Phaser. */
function imageClassOf(scene: Phaser.Scene): ImageClass {
  const image = scene.make.image({}, false)
  image.destroy()
  return image.constructor as ImageClass
}

/**
 * Adds a pool's labels to a Phaser 3 or Phaser 4 scene. Positions are in the scene's world, and
 * sizes are in the game's pixels. The text stays upright and keeps its size as a camera turns and
 * zooms.
 *
 * @returns A game object, which has a depth as any other does.
 * @throws If the scene has not started, or an option is wrong.
 * @example
 * ```ts no-run
 * import { TextTags } from '@rtskit/texttag'
 * import { addTextTags } from '@rtskit/texttag/phaser'
 * import type Phaser from 'phaser'
 *
 * declare const scene: Phaser.Scene
 * const tags = new TextTags()
 * addTextTags(scene, tags).setDepth(100)
 * ```
 */
export function addTextTags(
  scene: Phaser.Scene,
  tags: TextTags,
  options: AtlasOptions = {},
): TextTagObject {
  if (!scene?.sys?.displayList) reject('scene', 'a Phaser scene that has started', scene)
  checkRenderer(tags, options)
  const { pixelRatio = 1 } = options
  const picture = LabelPicture.of(scene.sys.game)
  const labels = picture.canvas.createRenderer(tags, { ...options, pixelRatio, state: 'own' })
  const Image = imageClassOf(scene)

  /** Draws the labels for one camera, and has Phaser draw the picture of them as an image. */
  const renderWith =
    (renderImage: Render): Render =>
    (renderer, _object, target, parent) => {
      if (tags.size === 0) return
      const hasContext = 'useCanvas' in target
      const camera = hasContext ? target.camera : target
      const view = placement.update(camera, hasContext && !target.useCanvas, parent, pixelRatio)
      if (!view) return
      const texture = picture.draw(labels, view, camera.width, camera.height)
      if (texture !== object.texture) object.setTexture(texture.key).setOrigin(0)
      renderImage.call(object, renderer, object, target, placement.pictureParent)
    }

  class TextTagImage extends Image {
    get textScale(): number {
      return labels.textScale
    }

    set textScale(scale: number) {
      labels.textScale = scale
    }
  }
  // They are on the prototype, because Phaser 4 reads them while it constructs the object.
  Object.assign(TextTagImage.prototype, {
    renderWebGL: renderWith(Image.prototype.renderWebGL),
    renderCanvas: renderWith(Image.prototype.renderCanvas),
  })

  const object = new TextTagImage(scene, 0, 0)
  const placement = new Placement(object)
  object.type = 'TextTags'
  // Phaser 4 would otherwise fit a filter to the picture's size, as if it lay in the world.
  object.filtersFocusContext = true
  object.once('destroy', () => labels.destroy())
  return scene.add.existing(object)
}
