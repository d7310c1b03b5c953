import fc from 'fast-check'
import { expect, test } from 'vitest'
import { distance, mapSize, type Point, tileAt } from '../src/protocol/space'
import { Routes } from '../src/sim/map/routes'
import { newMatch } from './play'

const { grid, routes } = newMatch(1, [], 4)
const home = grid.region(tileAt(2048, 2048))
const coordinate = fc.noBias(fc.integer({ min: 0, max: mapSize }))
const place = fc
  .record({ x: coordinate, y: coordinate }, { noNullPrototype: true })
  .filter(({ x, y }) => grid.fits(x, y) && grid.region(tileAt(x, y)) === home)

/** Tries each world unit of the way. */
function fitsAlong(from: Point, to: Point) {
  const steps = Math.ceil(distance(from, to))
  return Array.from({ length: steps }, (_, step) => (step + 0.5) / steps).every((share) =>
    grid.fits(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share),
  )
}

test('a route reaches its goal, touches nothing, and does not depend on earlier routes', () => {
  fc.assert(
    fc.property(place, place, (from, goal) => {
      const route = routes.find(from, goal)
      expect(route[0]).toEqual(goal)
      expect(route.every((point, i) => fitsAlong(route[i + 1] ?? from, point))).toBe(true)
      expect(route).toEqual(new Routes(grid).find(from, goal))
    }),
    { seed: 1, numRuns: 300 },
  )
})

test('a route goes around a new obstacle', () => {
  const [from, goal] = [
    { x: 2048, y: 2000 },
    { x: 2048, y: 1400 },
  ]
  const corner = routes.find(from, goal).at(-1)
  grid.setOpen([tileAt(corner.x, corner.y)], false)
  const route = routes.find(from, goal)
  expect(route.every((point, i) => fitsAlong(route[i + 1] ?? from, point))).toBe(true)
})
