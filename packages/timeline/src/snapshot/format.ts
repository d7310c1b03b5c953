import { type Snapshot, SnapshotFormat, shape } from '@rtskit/common/snapshot'
import type { ClockState } from '@rtskit/common/time'

/** The state of a {@link Timeline} and of all its saved members. */
export type TimelineSnapshot = Snapshot<'timeline'>

export interface Layout {
  readonly kind: 'timeline'
  readonly version: 1
  readonly clock: ClockState
  /** Each member's own snapshot, by its key. */
  readonly members: Readonly<Record<string, unknown>>
}

export const format: SnapshotFormat<Layout> = /* @__PURE__ */ new SnapshotFormat<Layout>({
  kind: 'timeline',
  version: 1,
  shape: () =>
    shape.object<Layout>({
      kind: shape.oneOf('timeline'),
      version: shape.oneOf(1),
      clock: shape.clock(),
      members: shape.recordOf(shape.hostData()),
    }),
})
