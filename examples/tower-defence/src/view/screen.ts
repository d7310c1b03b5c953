import { garden, type Point } from '../rules/garden'

/** On a tall screen the garden's x and y swap, so the trail runs downward and fills the screen. */
export const tallScreen = matchMedia('(orientation: portrait)')

/** Where a place in the garden is on the canvas. */
export function onScreen({ x, y }: Point): Point {
  return tallScreen.matches ? { x: y, y: x } : { x, y }
}

/** A heading in the garden as one on the canvas, in radians. */
export function headingOnScreen(heading: number): number {
  return tallScreen.matches ? Math.PI / 2 - heading : heading
}

/** The size of the canvas. */
export function screenSize(): { width: number; height: number } {
  const { x, y } = onScreen({ x: garden.width, y: garden.height })
  return { width: x, height: y }
}
