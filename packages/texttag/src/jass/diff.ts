import { sameData } from '@rtskit/common/views'
import type { ScriptTagView } from './types'

/** What turns one view into another. Plain data, to send to a client. */
export interface ScriptTagUpdate {
  /** The tags that are new or have changed, oldest first. */
  readonly changed: readonly ScriptTagView[]
  /** The ids of the tags that are gone or hidden. */
  readonly removed: readonly number[]
}

/**
 * Returns the update that turns the view that a client has into the present one, or `undefined` if
 * they are the same. For a client that has just joined, `sent` is `[]`.
 */
export function diffScriptTags(
  sent: readonly ScriptTagView[],
  view: readonly ScriptTagView[],
): ScriptTagUpdate | undefined {
  if (sent === view) return undefined
  const changed: ScriptTagView[] = []
  const removed: number[] = []
  // Both views are in order of id, so one pass through them is enough.
  let at = 0
  const removeBelow = (id: number): void => {
    for (let old = sent[at]; old && old.id < id; old = sent[++at]) removed.push(old.id)
  }
  for (const tag of view) {
    removeBelow(tag.id)
    const old = sent[at]?.id === tag.id ? sent[at++] : undefined
    if (!sameData(old, tag)) changed.push(tag)
  }
  removeBelow(Number.POSITIVE_INFINITY)
  return changed.length + removed.length > 0 ? { changed, removed } : undefined
}
