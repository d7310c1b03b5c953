import { computed } from '@preact/signals'
import { resolveStyle } from '@rtskit/texttag'
import { styleOf } from './design'
import type { Changes } from './settings'
import { set, settings } from './state'

/** The style on show, with its defaults filled in. */
export const shownStyle = computed(() => resolveStyle(styleOf(settings.value)))

export function change(changes: Changes): void {
  set({ changes: { ...settings.value.changes, ...changes } })
}

/** Changes some of the fields of a part that can also be switched off. */
export function changePart<Name extends 'shadow' | 'outline' | 'icon' | 'cone' | 'distanceScale'>(
  name: Name,
  fields: Partial<Exclude<Changes[Name], false>>,
): void {
  change({ [name]: { ...(styleOf(settings.value)[name] || {}), ...fields } })
}
