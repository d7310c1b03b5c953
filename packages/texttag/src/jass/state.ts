import type { Dispatcher } from '@rtskit/common/events'
import { type Handle, Registry } from '@rtskit/common/handles'
import { Clock, DeadlineHeap, type Scheduled } from '@rtskit/common/time'
import type { Stepping } from '@rtskit/common/timeline'
import { type VisibleItem, VisibleList } from '@rtskit/common/views'
import type { ScriptTagsEvents, ScriptTagsOptions, ScriptTagView } from './types'

export const maxTags = 100_000

interface StoredTag extends Handle, Scheduled, VisibleItem {
  readonly view: ScriptTagView
}

/** The state that one `ScriptTags` shares with its tags. */
export class ScriptTagsState<Tag extends StoredTag> implements Stepping {
  readonly clock = new Clock()
  readonly registry = new Registry<Tag>('script tag', maxTags)
  /** The tags that will expire, by the time at which they do. */
  readonly deadlines = new DeadlineHeap<Tag>()
  readonly visible = new VisibleList<Tag, ScriptTagView>({
    compare: (a, b) => a.id - b.id,
    viewOf: (tag) => tag.view,
  })
  readonly events: Dispatcher<ScriptTagsEvents>
  readonly resolveString: ScriptTagsOptions['resolveString']

  constructor(events: Dispatcher<ScriptTagsEvents>, { resolveString }: ScriptTagsOptions) {
    this.events = events
    this.resolveString = resolveString
  }

  nextDue(): number {
    return this.deadlines.nextDeadline
  }

  /** Destroys the tags that have reached their lifespan. */
  runDue(): void {
    const { clock, deadlines } = this
    if (!deadlines.due(clock.micros)) return
    for (let tag = deadlines.due(clock.micros); tag; tag = deadlines.due(clock.micros)) {
      this.remove(tag)
    }
    this.emitChange()
  }

  endStep(): void {}

  /** Emits `change` for one player's view. With no player, anyone's view may have changed. */
  emitChange(player?: number): void {
    this.events.post('change', player)
    this.events.finish()
  }

  /** Destroys a tag, and emits nothing. */
  remove(tag: Tag): void {
    this.deadlines.remove(tag)
    this.visible.remove(tag)
    this.registry.destroy(tag)
  }
}
