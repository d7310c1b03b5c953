import type { TextStyle } from '../style/types'
import type { ScriptTagView } from './types'

/** The height of Warcraft's screen, in the units of a tag's velocity. */
const screenHeightUnits = 0.6
/** Font pixels for each unit of a tag's text height. */
const pixelsPerHeight = 500

/** In CSS pixels. A very small tag has a size of 0, and is not shown. */
export function fontSizeOf(tag: ScriptTagView): number {
  return Math.round(tag.height * pixelsPerHeight)
}

/** The style of a script tag's label. `base` has what a script cannot set, such as the font. */
export function labelStyleOf(tag: ScriptTagView, base: TextStyle, screenHeight: number): TextStyle {
  const pixelsPerUnit = screenHeight / screenHeightUnits
  return {
    markup: true,
    ...base,
    color: tag.color,
    fontSize: fontSizeOf(tag),
    velocity: { x: tag.velocity.x * pixelsPerUnit, y: tag.velocity.y * pixelsPerUnit },
    permanent: tag.permanent,
    // A style's lifetime cannot be 0.
    lifetime: Math.max(0.001, tag.lifespan),
    fadeStart: tag.fadepoint,
  }
}
