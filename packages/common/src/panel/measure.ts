import type { Measure, PanelContext } from './types'

/** Returns a function that measures text on a canvas. That function changes the context's `font`. */
export function measureWith(context: PanelContext): Measure {
  let wanted: string | undefined
  let readBack: string | undefined
  return (text, font) => {
    // Setting a font parses it, which costs more than measuring a word.
    if (font !== wanted || context.font !== readBack) {
      context.font = font
      wanted = font
      readBack = context.font
    }
    return context.measureText(text).width
  }
}
