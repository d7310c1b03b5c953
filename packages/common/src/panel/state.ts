import { type Color, type ColorInput, toColor } from '../text'

/** A frozen colour, or `null` to leave the choice to the theme. */
export function ownColor(input: ColorInput | null, name = 'color'): Color | null {
  return input === null ? null : toColor(input, name)
}
