import { Clock, DeadlineHeap, type Dispatcher, Registry, VisibleList } from '@rtskit/common'
import type { Tag } from './tag'
import type { ScriptTagsEvents, ScriptTagsOptions, ScriptTagView } from './types'

export const mostTags = 100_000

/** What the tags of one store share. */
export class Stage {
  readonly clock = new Clock()
  readonly registry = new Registry<Tag>('script tag', mostTags)
  readonly deadlines = new DeadlineHeap<Tag>()
  readonly events: Dispatcher<ScriptTagsEvents>
  readonly resolveString: ScriptTagsOptions['resolveString']
  readonly visible = new VisibleList<Tag, ScriptTagView>({
    compare: (a, b) => a.id - b.id,
    viewOf: (tag) => tag.view,
  })

  constructor(events: Dispatcher<ScriptTagsEvents>, { resolveString }: ScriptTagsOptions) {
    this.events = events
    this.resolveString = resolveString
  }

  /** Ends a change to what one player sees or, with none, to what anyone may. */
  commit(player?: number): void {
    this.events.post('change', player)
    this.events.finish()
  }

  drop(tag: Tag): void {
    this.deadlines.remove(tag)
    this.visible.remove(tag)
    this.registry.destroy(tag)
  }
}
