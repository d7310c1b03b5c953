function isBlank(code: number): boolean {
  return code <= 32 || code === 0xa0 || code === 0xfeff
}

/** The first index from `start` that is not blank, or `end`. */
export function skipBlanks(text: string, start: number, end: number): number {
  while (start < end && isBlank(text.charCodeAt(start))) start++
  return start
}

/** Moves `end` back over blanks, but not past `start`, and returns it. */
export function trimBlanks(text: string, start: number, end: number): number {
  while (end > start && isBlank(text.charCodeAt(end - 1))) end--
  return end
}

/** The index of `mark` from `start`, or the text's length. */
export function findOrEnd(text: string, mark: string, start: number): number {
  const at = text.indexOf(mark, start)
  return at < 0 ? text.length : at
}

/** How many lines end between two indexes. */
export function countBreaks(text: string, start: number, end: number): number {
  const part = text.slice(start, end)
  const lineBreak = /\r\n?|\n/g
  let count = 0
  while (lineBreak.test(part)) count++
  return count
}
