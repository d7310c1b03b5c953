import { camera2d } from '../src'

export const screen = camera2d({ width: 800, height: 600 })
export const middle = { x: 400, y: 300 }

/** Copies of what a camera shows. */
export function shown(tags, camera = screen) {
  const labels = []
  tags.project(camera, (label) => labels.push({ ...label }))
  return labels
}

export const texts = (tags, camera = screen) => shown(tags, camera).map(({ text }) => text)
