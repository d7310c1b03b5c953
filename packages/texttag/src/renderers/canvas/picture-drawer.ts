import { type Context2d, createContext } from '../../glyphs/scratch'
import { radiansPerDegree } from '../../limits/coordinates'
import type { ProjectedLabel } from '../../pool/types'
import type { LabelPicture } from './label-pictures'

/**
 * Draws the pictures of labels. It sets the context's state only when that changes, because a
 * setting costs almost as much as a draw.
 */
export class PictureDrawer {
  readonly #context: CanvasRenderingContext2D | Context2d
  #scratch: Context2d | undefined
  #alpha = 1
  #isCrisp = false

  constructor(context: CanvasRenderingContext2D | Context2d) {
    this.#context = context
  }

  /** Resets whatever the host has left set. Call it at the start of each frame. */
  begin(): void {
    const context = this.#context
    context.resetTransform()
    context.shadowColor = 'transparent'
    context.globalAlpha = this.#alpha = 1
    context.imageSmoothingEnabled = true
    context.imageSmoothingQuality = 'low'
    this.#isCrisp = false
  }

  /** `ratio` is device pixels for each CSS pixel. `alpha` multiplies the label's opacity. */
  draw(picture: LabelPicture, pose: ProjectedLabel, ratio: number, alpha: number): void {
    const { image, left, top, right, bottom, isCrisp } = picture
    if (!image) return
    const context = this.#context
    const opacity = pose.opacity * alpha
    if (opacity !== this.#alpha) context.globalAlpha = this.#alpha = opacity
    if (isCrisp !== this.#isCrisp) context.imageSmoothingEnabled = !isCrisp
    this.#isCrisp = isCrisp
    const source = pose.flash > 0 ? this.#whiten(image, pose.flash) : image
    const x = Math.round(pose.x * ratio)
    const y = Math.round(pose.y * ratio)
    const scaleX = pose.scale * pose.scaleX
    const scaleY = pose.scale * pose.scaleY
    if (pose.angle === 0 && scaleX > 0 && scaleY > 0) {
      context.drawImage(
        source,
        x + left * scaleX,
        y + top * scaleY,
        (right - left) * scaleX,
        (bottom - top) * scaleY,
      )
      return
    }
    const cos = Math.cos(pose.angle * radiansPerDegree)
    const sin = Math.sin(pose.angle * radiansPerDegree)
    context.setTransform(cos * scaleX, sin * scaleX, -sin * scaleY, cos * scaleY, x, y)
    context.drawImage(source, left, top, right - left, bottom - top)
    context.resetTransform()
  }

  #whiten(image: ImageBitmap, flash: number): OffscreenCanvas {
    const { width, height } = image
    this.#scratch ??= createContext()
    const scratch = this.#scratch
    Object.assign(scratch.canvas, { width, height })
    scratch.drawImage(image, 0, 0)
    scratch.globalCompositeOperation = 'source-atop'
    scratch.globalAlpha = flash
    scratch.fillStyle = '#fff'
    scratch.fillRect(0, 0, width, height)
    return scratch.canvas
  }
}
