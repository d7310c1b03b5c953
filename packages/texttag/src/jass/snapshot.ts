import {
  type ClockState,
  clockSchema,
  counterSchema,
  keepIfSame,
  parseSnapshot,
  SnapshotChecker,
  toMillis,
  Visibility,
  type VisibilityState,
  visibilitySchema,
} from '@rtskit/common'
import * as v from 'valibot'
import { minAge } from '../age'
import { mostTags, type Stage } from './stage'
import { Tag } from './tag'
import type { ScriptTagView } from './types'
import { viewSchema } from './view-schema'

/** One script tag, as saved. */
export interface SavedScriptTag {
  /** What it shows. */
  readonly view: ScriptTagView
  /** Who sees it. */
  readonly visibility: VisibilityState
}

/** The whole state of {@link ScriptTags}. Plain data that survives `JSON.stringify`. */
export interface ScriptTagsSnapshot {
  /** Which class it belongs to. */
  readonly kind: 'script-tags'
  /** The format. */
  readonly version: 1
  /** Game time. */
  readonly clock: ClockState
  /** The id of the next tag. */
  readonly nextId: number
  /** By ascending id. */
  readonly tags: readonly SavedScriptTag[]
}

const kind = 'script-tags'

function snapshotSchema({ registry }: Stage): v.GenericSchema<unknown, ScriptTagsSnapshot> {
  // In a rollback most views are the very ones that the tags still have, which need no check.
  const trusted = v.any()
  const view = v.lazy((input) => {
    const live = registry.items.get((input as ScriptTagView | null)?.id ?? 0)
    return live && live.view === input ? trusted : viewSchema()
  })
  return v.strictObject({
    kind: v.literal(kind),
    version: v.literal(1),
    clock: clockSchema(),
    nextId: counterSchema(),
    tags: v.array(v.strictObject({ view, visibility: visibilitySchema() })),
  })
}

export function save({ registry, clock }: Stage): ScriptTagsSnapshot {
  const tags: SavedScriptTag[] = []
  for (const { view, visibility } of registry.items.values()) {
    tags.push({ view, visibility: visibility.save() })
  }
  return { kind, version: 1, clock: clock.save(), nextId: registry.save(), tags }
}

/** Checks the whole snapshot, and only then changes the state. */
export function load(stage: Stage, input: unknown): void {
  const { clock, nextId, tags } = parseSnapshot(kind, 1, snapshotSchema(stage), input)
  const check = new SnapshotChecker(kind)
  const ids = tags.map(({ view }) => view.id)
  check.ids(ids, nextId, mostTags, (row) => `tags.${row}.view.id`)
  tags.forEach(({ view: { suspended, time } }, row) => {
    if (Math.round(suspended ? time : toMillis(clock[0]) - time) >= minAge) return
    check.refuse(`tags.${row}.view.time`, `a time that gives an age from ${minAge}`, time)
  })

  stage.clock.load(clock)
  const restored = stage.registry.load(
    ids,
    nextId,
    (id) => new Tag(stage, id),
    (tag) => stage.deadlines.remove(tag),
  )
  restored.forEach((tag, row) => {
    const { view, visibility } = tags[row] as SavedScriptTag
    tag.view = keepIfSame(tag.view, view)
    tag.visibility = new Visibility(visibility)
    tag.schedule()
  })
  stage.visible.reset(restored)
}
