import { type Color, toColor } from './color'

/** A stretch of text in one colour. */
export interface TextRun {
  /** Plain text, in which `\n` breaks the line. */
  readonly text: string
  /** Left out where the surrounding colour applies. */
  readonly color?: Color
}

const code = /\|(?:c([\da-f]{8})|([rn|]))/gi

/**
 * Reads Warcraft's markup. Text from `|cAARRGGBB` to `|r` is coloured, `|n` is a new line and `||`
 * is a bar. Any other bar is text.
 */
export function parseMarkup(markup: string): TextRun[] {
  const runs: TextRun[] = []
  let color: Color | undefined
  let text = ''
  let read = 0
  const changeColor = (next: Color | undefined): void => {
    if (text !== '') runs.push(color ? { text, color } : { text })
    text = ''
    color = next
  }
  for (const { 0: whole, 1: argb, 2: letter, index } of markup.matchAll(code)) {
    text += markup.slice(read, index)
    read = index + whole.length
    // Real strings often write the alpha as 00 and mean a visible colour, so it is not used.
    if (argb) changeColor(toColor(`#${argb.slice(2)}`))
    else if (letter === 'r' || letter === 'R') changeColor(undefined)
    else text += letter === '|' ? '|' : '\n'
  }
  text += markup.slice(read)
  changeColor(undefined)
  return runs
}
