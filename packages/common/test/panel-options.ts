/** A font in which every UTF-16 unit is half its size wide. */
export const measure = (text, _font, size) => (text.length * size) / 2

/** A screen on which 0.001 of a theme's units is one pixel. */
export const screen = { width: 800, height: 600 }

export const textsOf = (panel) => panel.texts.map(({ text }) => text)

/** The parts of a panel that reach outside it, and the panel itself if it leaves the screen. */
export function strays(panel, { width, height }) {
  const outside = (outer) => (part) =>
    !(
      part.width >= 0 &&
      part.x >= outer.x - 1e-4 &&
      part.y >= outer.y - 1e-4 &&
      part.x + part.width <= outer.x + outer.width + 1e-4 &&
      part.y + part.height <= outer.y + outer.height + 1e-4
    )
  const parts = [...panel.boxes, ...panel.icons, ...panel.texts]
  const offScreen = parts.length > 0 && outside({ x: 0, y: 0, width, height })(panel)
  return [...parts.filter(outside(panel)), ...(offScreen ? [panel] : [])]
}
