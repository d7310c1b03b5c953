import { Clock, DeadlineHeap, type Dispatcher, keepIfSame, Registry } from '@rtskit/common'
import type { Tag } from './tag'
import type { ScriptTagsEvents, ScriptTagsOptions, ScriptTagView } from './types'

export const mostTags = 100_000

interface Shown {
  readonly revision: number
  readonly view: readonly ScriptTagView[]
}

/** What the tags of one store share. */
export class Stage {
  readonly clock = new Clock()
  readonly registry = new Registry<Tag>('script tag', mostTags)
  readonly deadlines = new DeadlineHeap<Tag>()
  readonly events: Dispatcher<ScriptTagsEvents>
  readonly resolveString: ScriptTagsOptions['resolveString']
  readonly #shown = new Map<number, Shown>()
  #revision = 0

  constructor(events: Dispatcher<ScriptTagsEvents>, { resolveString }: ScriptTagsOptions) {
    this.events = events
    this.resolveString = resolveString
  }

  /** Ends a change to what one player sees or, with none, to what anyone may. */
  commit(player?: number): void {
    this.#revision++
    this.events.post('change', player)
    this.events.finish()
  }

  drop(tag: Tag): void {
    this.deadlines.remove(tag)
    this.registry.destroy(tag)
  }

  view(player: number): readonly ScriptTagView[] {
    const shown = this.#shown.get(player)
    if (shown?.revision === this.#revision) return shown.view
    const seen: ScriptTagView[] = []
    for (const tag of this.registry.items.values()) {
      if (tag.visibility.has(player)) seen.push(tag.view)
    }
    const view = Object.freeze(keepIfSame(shown?.view, seen))
    this.#shown.set(player, { revision: this.#revision, view })
    return view
  }
}
