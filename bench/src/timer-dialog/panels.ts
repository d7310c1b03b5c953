import type { Panel, PanelContext } from '@rtskit/timer-dialog/hud'

/** It takes almost no time, so that only a layout's own work is timed. */
const measure = (text: string, _font: string, size: number): number => text.length * size * 0.5

export const layoutOptions = { measure, screen: { width: 1920, height: 1080 } }

const nothing = (): void => {}

/** A context that paints nothing, for the same reason. */
export const blankContext = {
  getTransform: () => ({ a: 2, b: 0, d: 2, e: 0, f: 0 }),
  ...Object.fromEntries(
    ['save', 'restore', 'beginPath', 'roundRect', 'fill', 'fillRect', 'fillText'].map((name) => [
      name,
      nothing,
    ]),
  ),
} as unknown as PanelContext

/** Paints with no borders, shadows or pixel grid. */
export function drawPlainly(context: PanelContext, { boxes, texts }: Panel): void {
  for (const { x, y, width, height, color } of boxes) {
    context.fillStyle = color
    context.fillRect(x, y, width, height)
  }
  for (const { text, x, baseline, font, color } of texts) {
    context.font = font
    context.fillStyle = color
    context.fillText(text, x, baseline)
  }
}

/** Lines of a left and a right text, sized to the widest, with nothing cut or coloured. */
export function layOutPlainly(lines: readonly (readonly [string, string])[]): unknown {
  const width = lines.reduce((most, line) => Math.max(most, measure(line.join('    '), '', 20)), 0)
  return lines.flatMap(([left, right], i) => [
    { text: left, x: 1900 - width, y: 60 + 25 * i },
    { text: right, x: 1900 - measure(right, '', 20), y: 60 + 25 * i },
  ])
}
