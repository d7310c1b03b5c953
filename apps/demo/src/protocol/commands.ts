import * as v from 'valibot'
import { mapSize } from './space'

/** The most units that one command may name. */
export const maxGroupSize = 100

/** A batch is this many units, which come out together in the time of one fewer. */
export const batchSize = 5

const coordinate = v.pipe(v.number(), v.minValue(0), v.maxValue(mapSize))
export const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0))
const units = v.pipe(v.array(whole), v.minLength(1), v.maxLength(maxGroupSize))
/** The id of an item in a producer's queue. */
const item = v.union([whole, v.pipe(v.string(), v.maxLength(32))])
const typeId = v.pipe(v.string(), v.length(4))

/** With it, an order waits behind the unit's other orders and does not replace them. */
const queue = v.optional(v.boolean())

export const pointSchema = v.strictObject({ x: coordinate, y: coordinate })

const aimed = { at: pointSchema, target: v.optional(whole) }

/** Everything that a player, human or computer, can do to the game. */
export const commandSchema = v.variant('kind', [
  // A right click. The target or the tile decides whether it is attack, gather, pick up or move.
  v.strictObject({ kind: v.literal('order'), units, ...aimed, queue }),
  // Attacks a foe, or moves to a place and fights on the way. With `force`, the target may be one
  // of the player's own.
  v.strictObject({
    kind: v.literal('attack'),
    units,
    ...aimed,
    queue,
    force: v.optional(v.boolean()),
  }),
  v.strictObject({ kind: v.literal('stop'), units }),
  // Settlers deliver what they carry and fight for a while. A hall calls the settlers near it.
  v.strictObject({ kind: v.literal('muster'), units }),
  v.strictObject({
    kind: v.literal('build'),
    builder: whole,
    type: typeId,
    at: pointSchema,
    queue,
  }),
  // Trains, researches or upgrades.
  v.strictObject({
    kind: v.literal('produce'),
    producer: whole,
    type: typeId,
    batch: v.optional(v.boolean()),
  }),
  v.strictObject({ kind: v.literal('revive'), producer: whole, hero: whole }),
  v.strictObject({ kind: v.literal('cancel'), producer: whole, item }),
  v.strictObject({ kind: v.literal('move'), producer: whole, item, slot: whole }),
  v.strictObject({ kind: v.literal('rally'), producer: whole, ...aimed }),
  // Lets an ally see the sender's income and queues, and command the sender's units.
  v.strictObject({ kind: v.literal('share'), ally: whole, granted: v.boolean() }),
])

export type Command = v.InferOutput<typeof commandSchema>

/** What a client sends, to a worker or to a server. */
export const clientMessageSchema = v.variant('kind', [
  commandSchema,
  // Asks for this entity's command card from now on, or stops asking for any card.
  v.strictObject({ kind: v.literal('focus'), entity: v.nullable(whole) }),
])

export type ClientMessage = v.InferOutput<typeof clientMessageSchema>
