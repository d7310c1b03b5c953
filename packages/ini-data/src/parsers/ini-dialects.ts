import { findOrEnd } from './scan-text'
import type { ItemSyntax } from './values'

/** How one kind of INI file writes comments and spaces. */
export interface Dialect extends ItemSyntax {
  /** The characters that make a whole line a comment, besides `//`. */
  readonly lineMarks: string
  /** Whether `Key= text` keeps the space before its value. */
  readonly keepsSpace: boolean
  /**
   * Makes a search for the first comment at or after an index, or else the end of the text. The
   * indexes must not go down from one call to the next.
   */
  commentFinder(text: string): (start: number) => number
}

const isSpace = (character: string | undefined): boolean => character === ' ' || character === '\t'

/** Finds `mark` where it has a space before it and, unless it is `//`, a space after it. */
function findSpaced(text: string, mark: string, start: number): number {
  for (let at = text.indexOf(mark, start); at >= 0; at = text.indexOf(mark, at + 1)) {
    if (isSpace(text[at - 1]) && (mark === '//' || isSpace(text[at + 1]))) return at
  }
  return text.length
}

/** The kinds of INI file, by name. */
export const dialects = {
  ordinary: {
    lineMarks: ';#',
    keepsSpace: false,
    closingQuote: /"\s*(?=,|(?<=\s)(?:\/\/|[;#]\s)|$)/g,
    itemEnd: /,|(?<=\s)(?:\/\/|[;#]\s)|$/g,
    commentFinder(text): (start: number) => number {
      let slashes = -1
      let semicolon = -1
      let hash = -1
      return (start) => {
        if (slashes < start) slashes = findSpaced(text, '//', start)
        if (semicolon < start) semicolon = findSpaced(text, ';', start)
        if (hash < start) hash = findSpaced(text, '#', start)
        return Math.min(slashes, semicolon, hash)
      }
    },
  },
  warcraft: {
    lineMarks: '',
    keepsSpace: true,
    closingQuote: /"\s*(?=,|\/\/|$)/g,
    itemEnd: /,|\/\/|$/g,
    commentFinder: (text) => (start) => findOrEnd(text, '//', start),
  },
} satisfies Record<string, Dialect>
