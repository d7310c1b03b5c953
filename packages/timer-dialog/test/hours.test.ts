import { expect, it } from 'vitest'
import { formatCountdown } from '../src'

it.each([
  [28_800_000, '8:00:00'],
  [3_599_001, '1:00:00'],
  [3_599_000, '0:59:59'],
  [0, '0:00:00'],
  [360_061_000, '100:01:01'],
])('%d ms in hours is %s', (ms, text) => expect(formatCountdown(ms, { hours: true })).toBe(text))

it('writes minutes unless hours are asked for', () => {
  expect(formatCountdown(28_800_000, {})).toBe('480:00')
  expect([0, 1000].map(formatCountdown)).toEqual(['00:00', '00:01'])
})

it.each([
  [true, 'options must be an object'],
  [{ hours: 1 }, 'hours must be true or false'],
  [{ hour: true }, 'Did you mean "hours"?'],
])('refuses the options %j', (options, message) => {
  expect(() => formatCountdown(0, options)).toThrow(message)
})
