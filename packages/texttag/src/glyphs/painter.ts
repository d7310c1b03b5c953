import { type Box, emptyBox, isEmpty } from './box'
import type { Run } from './fonts/font'
import type { Look } from './look'
import { type Context2d, toCss } from './scratch'

/** How far a canvas shadow spreads, for each pixel of its blur. */
const blurSpread = 1.5

/** The box around a text with its outline and its shadow, in whole pixels. */
export function boxOf(text: string, rtl: boolean, look: Look): Box {
  const ink = look.font.ink(text, rtl)
  if (isEmpty(ink)) return emptyBox
  const { shadowX, shadowY } = look
  const margin = look.margin + look.outlineWidth + look.blur * blurSpread
  return {
    left: Math.floor(ink.left - margin + Math.min(0, shadowX)),
    top: Math.floor(ink.top - margin + Math.min(0, shadowY)),
    right: Math.ceil(ink.right + margin + Math.max(0, shadowX)),
    bottom: Math.ceil(ink.bottom + margin + Math.max(0, shadowY)),
  }
}

/** The longest distance from a shape to a part of its shadow. */
export function shadowReach({ shadowX, shadowY, blur }: Look): number {
  return Math.max(Math.abs(shadowX), Math.abs(shadowY)) + blur * blurSpread
}

/**
 * Paints text with its outline and its shadow on a clear canvas. They make one picture, so they
 * later fade as one. `scale` is the scale of the context, which shadows ignore.
 */
export function paintText(
  context: Context2d,
  runs: readonly Run[],
  look: Look,
  scale: number,
): void {
  const { font, outlineWidth, shadowColor } = look
  const setShadow = (extraX: number): void => {
    context.shadowColor = toCss(shadowColor)
    context.shadowOffsetX = look.shadowX * scale + extraX
    context.shadowOffsetY = look.shadowY * scale
    context.shadowBlur = look.blur * scale
  }
  // A single shape can cast its own shadow. With several, a shadow would fall on the earlier ones.
  const isOneShape = runs.length === 1 && outlineWidth === 0 && !font.isBitmap
  context.save()
  if (shadowColor !== 0 && isOneShape) setShadow(0)
  if (outlineWidth > 0) {
    for (const run of runs) font.outline(context, run, look.outlineColor, outlineWidth)
  }
  for (const run of runs) {
    font.fill(context, run, run.color === undefined ? look.fill : [run.color, run.color])
  }
  if (shadowColor !== 0 && !isOneShape) {
    // The canvas is drawn just outside itself, so that only its shadow falls on it.
    const { canvas } = context
    context.resetTransform()
    context.globalCompositeOperation = 'destination-over'
    setShadow(canvas.width)
    context.drawImage(canvas, -canvas.width, 0)
  }
  context.restore()
}

/** Paints an icon in a box. It is pixel art if the text is. */
export function paintIcon(
  context: Context2d,
  image: CanvasImageSource,
  box: Box,
  { font }: Look,
): void {
  context.imageSmoothingEnabled = font.pixelSize === 0
  context.imageSmoothingQuality = 'high'
  context.drawImage(image, box.left, box.top, box.right - box.left, box.bottom - box.top)
}
