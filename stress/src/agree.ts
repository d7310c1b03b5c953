/** Throws unless the two are the same as JSON. */
export function agree(what: string, found: unknown, expected: unknown): void {
  const [a, b] = [JSON.stringify(found), JSON.stringify(expected)]
  if (a !== b) throw new Error(`${what}: found ${a}, expected ${b}`)
}

/** Throws unless the action throws an error whose message matches. */
export function expectError(what: string, message: RegExp, action: () => void): void {
  try {
    action()
  } catch (error) {
    if (message.test(String(error))) return
    throw error
  }
  throw new Error(`${what} did not throw`)
}
