const keys = { browser: 'beaconfall-save', autosave: 'beaconfall-autosave' }

type Slot = keyof typeof keys

/** A browser that forbids storage holds no save. */
export function readSlot(slot: Slot): string | null {
  try {
    return localStorage.getItem(keys[slot])
  } catch {
    return null
  }
}

/** Throws an error that a player can read. A write that fails leaves the old save in place. */
export function writeSlot(slot: Slot, save: string): void {
  try {
    localStorage.setItem(keys[slot], save)
  } catch (cause) {
    const problem =
      (cause as Error).name === 'QuotaExceededError'
        ? 'This browser’s storage is full'
        : 'This browser does not let the game use its storage'
    throw new Error(`${problem}, so the match is not saved. Use “Save to a file” in the menu.`, {
      cause,
    })
  }
}

export function clearSlot(slot: Slot): void {
  if (readSlot(slot) !== null) localStorage.removeItem(keys[slot])
}
