import * as v from 'valibot'
import {
  alignments,
  animations,
  cullRules,
  fonts,
  iconNames,
  longestText,
  mostLabels,
  namesOf,
  presetTexts,
  type Range,
  ranges,
  sides,
} from './choices'
import { renderers } from './renderers'

function within([least, most]: Range): v.GenericSchema<number> {
  const message = `must be a number from ${least} to ${most}`
  return v.pipe(v.number(message), v.minValue(least, message), v.maxValue(most, message))
}

function oneOf<Name extends string>(names: readonly Name[]): v.GenericSchema<Name> {
  return v.picklist(names, `must be one of ${names.join(', ')}`)
}

function keyProblem({ expected }: v.StrictObjectIssue): string {
  if (expected === 'never') return 'is not a setting'
  return expected === 'Object' ? 'must be an object' : 'is missing'
}

function record<Entries extends v.ObjectEntries>(
  entries: Entries,
): v.StrictObjectSchema<Entries, typeof keyProblem> {
  return v.strictObject(entries, keyProblem)
}

/** A part of a style that can also be switched off. */
function orOff<Part>(part: v.GenericSchema<Part>): v.GenericSchema<Part | false> {
  return v.lazy((input) => (input === false ? v.literal(false) : part))
}

function vector(range: Range): v.GenericSchema<{ x: number; y: number }> {
  return record({ x: within(range), y: within(range) })
}

const flag = v.boolean('must be true or false')
const notColor = 'must be a colour such as #ff8800'
const color = v.pipe(v.string(notColor), v.regex(/^#[\da-f]{6}$/i, notColor))
const animation = oneOf(namesOf(animations))

const changes = v.partial(
  record({
    color,
    gradient: orOff(v.strictTuple([color, color], 'must be two colours')),
    font: oneOf(fonts),
    fontSize: within(ranges.size),
    fontWeight: within(ranges.fontWeight),
    italic: flag,
    align: oneOf(alignments),
    cull: oneOf(cullRules),
    markup: flag,
    shadow: orOff(
      v.partial(record({ color, offset: vector(ranges.shadowOffset), blur: within(ranges.blur) })),
    ),
    outline: orOff(v.partial(record({ color, width: within(ranges.outlineWidth) }))),
    icon: orOff(
      record({
        name: oneOf(iconNames),
        size: v.optional(within(ranges.size)),
        side: v.optional(oneOf(sides)),
      }),
    ),
    distanceScale: orOff(
      record({
        at: within(ranges.distance),
        min: v.optional(within(ranges.smallestScale)),
        max: v.optional(within(ranges.largestScale)),
      }),
    ),
    animation: v.strictTuple([animation, v.nullish(animation)], 'must be one or two animations'),
    lifetime: within(ranges.lifetime),
    fadeStart: within(ranges.fadeStart),
    permanent: flag,
    velocity: vector(ranges.motion),
    gravity: vector(ranges.motion),
    offset: vector(ranges.motion),
    cone: orOff(
      v.partial(
        record({
          halfAngle: within(ranges.halfAngle),
          minSpeed: within(ranges.coneSpeed),
          maxSpeed: within(ranges.coneSpeed),
        }),
      ),
    ),
  }),
)

const spawning = v.partial(
  record({
    follow: flag,
    merge: flag,
    /** 0 means no limit. */
    mergeWindow: within(ranges.mergeWindow),
    stack: flag,
    once: flag,
    format: flag,
    drift: flag,
    scale: within(ranges.scale),
    angle: within(ranges.angle),
    lift: within(ranges.lift),
  }),
)

export const settingsSchema = record({
  preset: oneOf(namesOf(presetTexts)),
  /** These fields override the preset's. */
  changes,
  spawning,
  /** If it is empty, labels show random numbers. */
  text: v.pipe(
    v.string('must be text'),
    v.maxLength(longestText, `must have at most ${longestText} characters`),
  ),
  renderer: oneOf(namesOf(renderers)),
  /** How many labels to keep alive. */
  count: v.pipe(within([1, mostLabels]), v.integer('must be a whole number')),
  /** Game seconds to each real second. */
  speed: within(ranges.speed),
  /** The size of the crowd's area, as a share of the view. */
  spread: within(ranges.spread),
  textScale: within(ranges.textScale),
  reducedMotion: flag,
})

/** Everything that the page's controls set, as plain data. */
export type Settings = v.InferOutput<typeof settingsSchema>

/** Style fields. Here an animation is one name, or two names to combine. */
export type Changes = Settings['changes']

/** What a label says, how it looks and how it is spawned. */
export type Sample = Pick<Settings, 'preset' | 'changes' | 'spawning' | 'text'>
