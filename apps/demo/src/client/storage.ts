// For things that the game can do without. A browser's storage may be full, blocked or damaged.

/** The JSON value under a key, or null if it cannot be read. */
export function readStored(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(key) ?? 'null')
  } catch {
    return null
  }
}

/** Keeps a JSON value, if the browser allows it. */
export function store(key: string, value: unknown): void {
  try {
    localStorage.setItem(key, JSON.stringify(value))
  } catch {
    // The value lasts only as long as the page.
  }
}
