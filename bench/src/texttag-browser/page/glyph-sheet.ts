import { alphabet, type Workload } from './workload'

/** A bitmap font: the alphabet in one row of tight cells, white, with its shadow painted in. */
export interface GlyphSheet {
  readonly canvas: HTMLCanvasElement
  readonly fontSize: number
  readonly cellWidth: number
  readonly cellHeight: number
}

export function largestFont({ kinds }: Workload): number {
  return Math.max(...kinds.map(({ fontSize }) => fontSize))
}

export function glyphSheet(workload: Workload): GlyphSheet {
  const fontSize = largestFont(workload)
  const cellWidth = Math.ceil(fontSize * 0.56) + 1
  const cellHeight = Math.ceil(fontSize * 0.72) + 1
  const canvas = document.createElement('canvas')
  canvas.width = cellWidth * alphabet.length
  canvas.height = cellHeight
  const context = canvas.getContext('2d') as CanvasRenderingContext2D
  context.font = `bold ${fontSize}px sans-serif`
  context.fillStyle = '#fff'
  context.shadowColor = '#000'
  context.shadowOffsetX = context.shadowOffsetY = 1
  for (const [i, glyph] of [...alphabet].entries()) {
    context.fillText(glyph, i * cellWidth, cellHeight - 1)
  }
  return { canvas, fontSize, cellWidth, cellHeight }
}
