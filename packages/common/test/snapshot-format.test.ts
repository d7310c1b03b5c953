import { expect, it } from 'vitest'
import { SnapshotFormat, shape } from '../src/snapshot'
import { damagedCopies, withValue } from './damage'

const fields = () => ({
  kind: shape.oneOf('herd'),
  color: shape.orNull(shape.color()),
  visibility: shape.visibility(),
  sheep: shape.table({ ids: shape.entityId(), ages: shape.whole(0, 20) }),
})
const first = new SnapshotFormat({
  kind: 'herd',
  version: 1,
  shape: () => shape.object({ ...fields(), version: shape.oneOf(1) }),
})
const second = new SnapshotFormat({
  kind: 'herd',
  version: 2,
  shape: () => shape.object({ ...fields(), version: shape.oneOf(2), dogs: shape.whole() }),
  migrate: (earlier) => ({ ...first.read(earlier), version: 2, dogs: 0 }),
})
const herd = {
  kind: 'herd',
  version: 1,
  color: [1, 2, 3, 4],
  visibility: { shown: true, except: [1, 5] },
  sheep: { ids: [1, 'b'], ages: [3, 4] },
}

it('migrates an earlier format, and refuses a later one', () => {
  expect(second.read(herd)).toEqual({ ...herd, version: 2, dogs: 0 })
  expect(() => first.read(second.read(herd))).toThrow('format 2 is newer than format 1')
})

it('names the path of any field that is missing or of the wrong type', () => {
  for (const { path, copy } of damagedCopies(herd)) {
    expect(() => second.read(copy)).toThrow(`Invalid herd snapshot at ${path}:`)
  }
})

it.each([
  ['sheep.ages', [3], 'an array of 2'],
  ['sheep.ages.1', 21, 'a whole number from 0 to 20'],
  ['sheep.names', [], 'no such key'],
  ['visibility.except', [5, 1], 'players in ascending order'],
])('says what %s must be', (path, value, expected) => {
  expect(() => first.read(withValue(herd, path, value))).toThrow(`${path}: expected ${expected}`)
})
