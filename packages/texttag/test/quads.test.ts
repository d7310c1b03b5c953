import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Quads } from '../src/batch/quads'
import { indicesPerQuad, wordsPerQuad } from '../src/batch/vertex-layout'

/** The marks in the quads that a draw call would reach, in order. */
function drawn({ head, tail }, vertices, indices) {
  const marks = []
  for (let at = head * indicesPerQuad; at < tail * indicesPerQuad; at += indicesPerQuad) {
    if (indices[at] !== indices[at + 1]) marks.push(vertices[(indices[at] / 4) * wordsPerQuad])
  }
  return marks
}

/** Keeps a copy of an array as a renderer does: whole when it is new, else by its dirty ranges. */
function upload(copy, data, dirty, unit) {
  const uploaded = copy?.length === data.length ? copy : data.slice()
  for (let i = 0; i < dirty.count; i++) {
    const start = dirty.start(i) * unit
    uploaded.set(data.subarray(start, start + dirty.length(i) * unit), start)
  }
  dirty.clear()
  return uploaded
}

test('what is uploaded draws every live quad once, oldest label first', () => {
  const count = fc.oneof(fc.nat(4), fc.nat(300))
  const change = fc.record({ slot: fc.nat(12), count, end: fc.constantFrom('erase', 'expire', '') })
  const frames = fc.array(fc.array(change, { maxLength: 8 }), { maxLength: 40, size: 'max' })
  const holds = (frames) => {
    const quads = new Quads()
    const labels = new Map()
    // The shader hides these, so they may still be drawn. So may a collapsed quad, marked 0.
    const hidden = new Set([0])
    let [vertices, indices, mark] = [undefined, undefined, 0]
    for (const changes of frames) {
      for (const { slot, end } of changes.filter(({ end }) => end)) {
        if (!labels.has(slot)) continue
        if (end === 'expire') for (const old of labels.get(slot)) hidden.add(old)
        quads[end](slot)
        labels.delete(slot)
      }
      for (const { slot, count } of changes.filter(({ end }) => !end)) {
        const first = labels.has(slot) ? quads.replace(slot, count) : quads.append(slot, count)
        const marks = Array.from(quads.quadAt.subarray(first, first + count), (quad) => {
          quads.vertices[quad * wordsPerQuad] = ++mark
          quads.dirtyVertices.add(quad, quad + 1)
          return mark
        })
        labels.set(slot, marks)
      }
      quads.finishChanges()
      vertices = upload(vertices, quads.vertices, quads.dirtyVertices, wordsPerQuad)
      indices = upload(indices, quads.indices, quads.dirtyIndices, indicesPerQuad)
      const visible = drawn(quads, vertices, indices).filter((mark) => !hidden.has(mark))
      expect(visible.join()).toBe([...labels.values()].flat().join())
    }
  }
  fc.assert(fc.property(frames, holds))
})
