import fc from 'fast-check'
import { describe, expect, test, vi } from 'vitest'
import { maxTextLength, resolveStyle, TextTags } from '../src'
import { combat, gold, warcraftLabels } from '../src/presets'
import { decodeLabel, encodeLabel, LabelTable, sendGain } from '../src/wire'

const label = { text: '+7', at: { x: 1, y: 2, z: -2 }, style: gold }

test('the payload has the documented fields, in order', () => {
  const fields = [
    '0000803f 00000040 000000c0', // position
    '2b37 00', // text
    'ffdc00ff', // colour
    '0000', // font
    'd0070000 e8030000', // lifetime, fade start
    '00000000 00007042', // velocity
  ]
  expect(Buffer.from(encodeLabel(label)).toString('hex')).toBe(fields.join('').replaceAll(' ', ''))
})

test('a registered style arrives as that very object, from any part of a buffer', () => {
  const title = { ...combat, font: 'Cinzel', outline: { width: 2 } }
  const [sender, receiver] = [
    new LabelTable({ title, plain: {} }),
    new LabelTable({ plain: {}, title }),
  ]
  for (const style of [gold, combat, title]) {
    const bytes = Uint8Array.of(9, ...encodeLabel({ ...label, style }, sender)).subarray(1)
    expect(decodeLabel(bytes, receiver).style).toBe(style)
  }
})

test('a large table tells every font, animation and colour apart', () => {
  const styles = Array.from({ length: 1000 }, (_, i) => [
    { fontSize: 1 + i / 10 },
    { color: [i & 255, i >> 8, 0, 255] },
    { velocity: { x: i / 8 } },
  ]).flat()
  styles.push({ animation: () => ({}) }, { animation: () => ({}) })
  const table = new LabelTable(styles)
  const arrives = (style) => decodeLabel(encodeLabel({ ...label, style }, table), table).style
  const differing = styles.filter((style) => arrives(style) !== style)
  // This one looks the same as the earlier `{ velocity: { x: 0 } }`.
  expect(differing).toEqual([{ fontSize: 12 }])
})

test('any text, colour, times and velocity arrive the same', () => {
  const float = fc.float({ min: -1e6, max: 1e6, noNaN: true })
  const byte = fc.nat(255)
  const sent = fc.record({
    text: fc.string({ unit: 'binary', maxLength: 40 }).filter((text) => !text.includes('\0')),
    at: fc.record({ x: float, y: float, z: float }),
    own: fc.record({
      color: fc.tuple(byte, byte, byte, byte),
      lifetime: fc.integer({ min: 5000, max: 2 ** 32 - 1 }),
      fadeStart: fc.nat(5000),
      velocity: fc.record({ x: float, y: float }),
    }),
    base: fc.constantFrom(gold, combat),
  })
  const arrives = ({ text, at, own, base }) => {
    const style = { ...base, ...own }
    const received = decodeLabel(encodeLabel({ text, at, style }))
    expect([received.text, received.at]).toEqual([text, at])
    expect(resolveStyle(received.style)).toEqual(resolveStyle(style))
  }
  fc.assert(fc.property(sent, arrives))
  const longest = '金'.repeat(maxTextLength)
  expect(decodeLabel(encodeLabel({ ...label, text: longest })).text).toBe(longest)
})

test.each([
  ['label table', { style: { ...gold, fontSize: 13 } }],
  ['label table', { style: { ...gold, animation: () => ({}) } }],
  ['style.lifetime', { style: { ...gold, lifetime: 1500.5 } }],
  ['NUL', { text: 'a\0b' }],
  ['surrogates', { text: 'a\ud83d' }],
  ['at.x', { at: { x: Number.NaN, y: 0 } }],
])('a label that could not arrive the same is refused: %s', (cause, change) => {
  expect(() => encodeLabel({ ...label, ...change })).toThrow(cause)
})

describe('decodeLabel', () => {
  const bytes = encodeLabel(label)

  test('refuses every truncation', () => {
    for (let length = 0; length < bytes.length; length++) {
      expect(() => decodeLabel(bytes.subarray(0, length))).toThrow('truncated')
    }
  })

  test.each([
    ['follow its end', Uint8Array.of(...bytes, 0)],
    ['not UTF-8', bytes.with(12, 0xff)],
    ['font 9 is not in', bytes.with(19, 9)],
    ['position holds Infinity', bytes.with(3, 0x7f)],
    ['more than any label', new Uint8Array(1e6)],
    ['a Uint8Array', 'text'],
  ])('names the fault: %s', (fault, input) => {
    expect(() => decodeLabel(input)).toThrow(fault)
  })

  test('refuses random bytes', () => {
    const refused = (noise) => void expect(() => decodeLabel(noise)).toThrow('Invalid label')
    fc.assert(fc.property(fc.uint8Array({ maxLength: 80, size: 'max' }), refused))
  })

  test('gives only labels that can be spawned, whichever byte is damaged', () => {
    const tags = new TextTags()
    for (let i = 0; i < bytes.length * 256; i += 3) {
      try {
        tags.spawn(decodeLabel(bytes.with(i >> 8, i & 255)))
      } catch (error) {
        expect(error.message).toMatch(/^Invalid label/)
      }
    }
    expect(tags.size).toBeGreaterThan(0)
  })
})

describe('sendGain', () => {
  const gain = { resource: 'gold', amount: 7, at: { x: 1, y: 2, z: 3 }, viewers: [0, 2] }

  test('sends to each viewer and no one else', () => {
    const sent = []
    const send = (player, bytes) => sent.push([player, decodeLabel(bytes)])
    expect(sendGain(gain, send, warcraftLabels)).toBe(2)
    const received = { text: '+7', at: { x: 1, y: 2, z: 13 }, style: gold }
    expect(sent).toEqual([0, 2].map((player) => [player, received]))
  })

  test('reaches the other viewers when one send throws, and then throws that error', () => {
    const send = vi.fn((player) => {
      if (player < 2) throw new Error(`socket ${player} is closed`)
    })
    expect(() => sendGain({ ...gain, viewers: [0, 1, 2] }, send)).toThrow('socket 0 is closed')
    expect(send.mock.calls.map(([player]) => player)).toEqual([0, 1, 2])
  })

  test('does no work without a viewer or a position', () => {
    const unused = vi.fn()
    expect(sendGain({ ...gain, viewers: [] }, unused, { format: unused })).toBe(0)
    expect(sendGain({ ...gain, at: undefined }, unused, { format: unused })).toBe(0)
    expect(unused).not.toHaveBeenCalled()
  })
})

test('decodes the ArrayBuffer that a WebSocket gives', () => {
  const bytes = encodeLabel({ text: '+7', at: { x: 1, y: 2 }, style: gold })
  expect(decodeLabel(bytes.slice().buffer)).toEqual(decodeLabel(bytes))
})
