import type * as v from 'valibot'
import { isWhole } from './checks'
import { leafSchema } from './schemas'

/** A column, whose cells are checked afterwards: that is faster than a schema for each. */
export function cellsSchema<Cell>(): v.GenericSchema<Cell[]> {
  return leafSchema('an array', Array.isArray)
}

/** A counter that starts at 1, with room left to count on exactly. */
export function counterSchema(): v.GenericSchema<number> {
  return leafSchema(
    `a whole number from 1 to ${2 ** 52}`,
    (value) => isWhole(value) && value >= 1 && value <= 2 ** 52,
  )
}
