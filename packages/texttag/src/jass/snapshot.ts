import { isRecord } from '@rtskit/common/checks'
import { type Shape, type Snapshot, SnapshotFormat, shape } from '@rtskit/common/snapshot'
import { type ClockState, toMillis } from '@rtskit/common/time'
import { sameData, Visibility, type VisibilityState } from '@rtskit/common/views'
import { minAge } from '../limits/age'
import { maxTags, type ScriptTagsState } from './state'
import { Tag } from './tag'
import { copyView, viewShape } from './tag-view'
import type { ScriptTagView } from './types'

/** The whole state of {@link ScriptTags}, as plain data that survives `JSON.stringify`. */
export type ScriptTagsSnapshot = Snapshot<'script-tags'>

interface SavedTag {
  readonly view: ScriptTagView
  readonly visibility: VisibilityState
}

interface Layout extends ScriptTagsSnapshot {
  readonly version: 1
  readonly clock: ClockState
  /** The id that the next tag will get. */
  readonly nextId: number
  /** By ascending id. */
  readonly tags: readonly SavedTag[]
}

const kind = 'script-tags'

/** In a rollback, most saved views are the objects that the tags still have. They need no check. */
function savedViewShape({ registry }: ScriptTagsState<Tag>): Shape<ScriptTagView> {
  const view = viewShape()
  const isCurrent = (value: unknown): boolean =>
    isRecord(value) && registry.items.get(value.id as number)?.view === (value as unknown)
  return {
    ...view,
    ...shape.custom(view.expected, (value) => isCurrent(value) || view.test(value)),
  }
}

function formatFor(state: ScriptTagsState<Tag>): SnapshotFormat<Layout> {
  return new SnapshotFormat<Layout>({
    kind,
    version: 1,
    shape: () =>
      shape.object<Layout>({
        kind: shape.oneOf(kind),
        version: shape.oneOf(1),
        clock: shape.clock(),
        nextId: shape.counter(),
        tags: shape.arrayOf(
          shape.object({ view: savedViewShape(state), visibility: shape.visibility() }),
        ),
      }),
  })
}

export function save({ registry, clock }: ScriptTagsState<Tag>): ScriptTagsSnapshot {
  const tags: SavedTag[] = []
  for (const { view, visibility } of registry.items.values()) {
    tags.push({ view, visibility: visibility.save() })
  }
  const saved: Layout = { kind, version: 1, clock: clock.save(), nextId: registry.save(), tags }
  return saved
}

/** Checks the whole snapshot, and only then changes the state. */
export function load(state: ScriptTagsState<Tag>, input: unknown): void {
  const format = formatFor(state)
  const { clock, nextId, tags } = format.read(input)
  const ids = tags.map(({ view }) => view.id)
  format.checkIds(ids, nextId, maxTags, (row) => `tags.${row}.view.id`)
  const now = toMillis(clock[0])
  tags.forEach(({ view: { suspended, time } }, row) => {
    if (Math.round(suspended ? time : now - time) >= minAge) return
    format.refuse(`tags.${row}.view.time`, `a time that gives an age from ${minAge}`, time)
  })

  state.clock.load(clock)
  const restored = state.registry.load(
    ids,
    nextId,
    (id) => new Tag(state, id),
    (tag) => state.deadlines.remove(tag),
  )
  restored.forEach((tag, row) => {
    const { view, visibility } = tags[row] as SavedTag
    if (!sameData(tag.view, view)) tag.view = copyView(view)
    tag.visibility = new Visibility(visibility)
    tag.scheduleExpiry()
  })
  state.visible.reset(restored)
}
