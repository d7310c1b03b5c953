import { isInRange, isWhole, show } from '../checks'
import { type EntityId, isEntityId } from '../host'
import type { Color } from '../text'
import { type ClockState, maxTime } from '../time'
import type { VisibilityState } from '../views'
import { arrayOf, custom, object, type Shape, tuple } from './shape'

export function oneOf<const Value>(...choices: readonly Value[]): Shape<Value> {
  return custom(choices.map(show).join(' or '), (value) => choices.includes(value as Value))
}

export function boolean(): Shape<boolean> {
  return custom('true or false', (value) => typeof value === 'boolean')
}

export function string(): Shape<string> {
  return custom('a string', (value) => typeof value === 'string')
}

export function finite(): Shape<number> {
  return custom('a finite number', Number.isFinite)
}

/** A number from `min` to `max`, both included. */
export function number(min: number, max: number): Shape<number> {
  return custom(`a number from ${min} to ${max}`, (value) => isInRange(value, min, max))
}

/** A whole number from `min` to `max`, both included. */
export function whole(min = 0, max = Number.MAX_SAFE_INTEGER): Shape<number> {
  if (min === 0 && max === Number.MAX_SAFE_INTEGER) return custom('a whole number from 0', isWhole)
  return custom(
    `a whole number from ${min} to ${max}`,
    (value) => Number.isInteger(value) && isInRange(value, min, max),
  )
}

/** A counter that starts at 1, and has room left to go on counting exactly. */
export function counter(): Shape<number> {
  return whole(1, 2 ** 52)
}

export function entityId(): Shape<EntityId> {
  return custom('a string or a finite number', isEntityId)
}

/** The host's own data, such as a tag. `SnapshotFormat.copyJson` checks what is inside it. */
export function hostData(): Shape<unknown> {
  return custom('JSON data', (value) => value !== undefined)
}

export function color(): Shape<Color> {
  const byte = whole(0, 255)
  return tuple(byte, byte, byte, byte)
}

export function clock(): Shape<ClockState> {
  const fraction = custom<number>(
    'a number from -0.5 to below 0.5',
    (value) => isInRange(value, -0.5, 0.5) && value < 0.5,
  )
  return tuple(whole(0, maxTime * 1000), fraction)
}

export function visibility(): Shape<VisibilityState> {
  const players = arrayOf(whole())
  const ascends = (value: unknown): boolean =>
    players.test(value) && value.every((player, i) => player > (value[i - 1] ?? -1))
  return object<VisibilityState>({
    shown: boolean(),
    except: { ...players, ...custom('players in ascending order', ascends) },
  })
}
