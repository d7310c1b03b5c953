import { signal } from '@preact/signals'
import { addressOf, readAddress } from './address'
import type { Settings } from './settings'

/** Browsers refuse to change the address as often as a dragged slider changes its value. */
const writeDelayMs = 150

const first = readAddress()
let pendingWrite: ReturnType<typeof setTimeout> | undefined

export const settings = signal(first.settings)

/** What was wrong with the address. It goes when a setting changes. */
export const notice = signal(first.notice)

/** Changes some settings, and keeps them in the address. */
export function set(changes: Partial<Settings>): void {
  settings.value = { ...settings.value, ...changes }
  notice.value = undefined
  clearTimeout(pendingWrite)
  pendingWrite = setTimeout(
    () => history.replaceState(null, '', addressOf(settings.value)),
    writeDelayMs,
  )
}

addEventListener('hashchange', () => {
  clearTimeout(pendingWrite)
  const opened = readAddress()
  settings.value = opened.settings
  notice.value = opened.notice
})
