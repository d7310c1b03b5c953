import * as v from 'valibot'
import { isSameName } from '../protocol/lobby'
import type { Ruleset } from '../protocol/messages'
import { maxSeats } from './players'

const seatSchema = v.object({ name: v.string(), computer: v.boolean() })

// Each package checks its own part of the rules when it is given them.
const rulesetSchema = v.custom<Ruleset>((ruleset) =>
  v.is(
    v.object({
      economy: v.looseObject({}),
      styles: v.record(v.string(), v.looseObject({})),
    }),
    ruleset,
  ),
)

export const setupSchema = v.object({
  seed: v.pipe(v.number(), v.safeInteger()),
  seats: v.pipe(v.array(seatSchema), v.minLength(2), v.maxLength(maxSeats)),
  ruleset: rulesetSchema,
})

/** Everything that decides a match, except its players' commands. */
export type Setup = Readonly<v.InferOutput<typeof setupSchema>>

const computerNames = ['Alder', 'Briar', 'Corrie', 'Dunlin']

/** Seats the named people in order, and the computer in the rest, under names that differ. */
export function fillSeats(people: readonly string[], seats: number): Setup['seats'] {
  const free = computerNames.filter((name) => !people.some((person) => isSameName(person, name)))
  return Array.from({ length: Math.min(seats, maxSeats) }, (_, seat) => ({
    name: people[seat] ?? (free.at(seat - maxSeats) as string),
    computer: seat >= people.length,
  }))
}
