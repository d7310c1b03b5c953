import * as v from 'valibot'
import { isWhole, show } from './checks'
import type { Color } from './text'
import { type ClockState, maxTime } from './time'
import type { VisibilityState } from './views'

// Schemas are functions, so that importing one runs nothing and an unused one is dropped.

/** One test and one message: several times faster than a pipe of valibot's own actions. */
export function leafSchema<Value>(
  expected: string,
  test: (value: unknown) => boolean,
): v.GenericSchema<Value> {
  return v.custom<Value>(test, ({ input }) => `expected ${expected}, got ${show(input)}`)
}

export function oneOfSchema<const Value>(...choices: readonly Value[]): v.GenericSchema<Value> {
  return leafSchema(choices.map(show).join(' or '), (value) => choices.includes(value as Value))
}

export function stringSchema(): v.GenericSchema<string> {
  return leafSchema('a string', (value) => typeof value === 'string')
}

export function wholeSchema(most = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> {
  return leafSchema(`a whole number from 0 to ${most}`, (value) => isWhole(value) && value <= most)
}

export function colorSchema(): v.GenericSchema<Color> {
  const byte = wholeSchema(255)
  return v.strictTuple([byte, byte, byte, byte])
}

export function clockSchema(): v.GenericSchema<ClockState> {
  const fraction = leafSchema<number>(
    'a number from -0.5 to 0.5',
    (value) => typeof value === 'number' && value >= -0.5 && value < 0.5,
  )
  return v.strictTuple([wholeSchema(maxTime * 1000), fraction])
}

export function visibilitySchema(): v.GenericSchema<VisibilityState> {
  const ascends = (players: number[]): boolean =>
    players.every((player, i) => player > (players[i - 1] ?? -1))
  return v.strictObject({
    shown: oneOfSchema(true, false),
    except: v.pipe(v.array(wholeSchema()), v.check(ascends, 'expected players in ascending order')),
  })
}
