/** Whether the player's main pointer is a finger. */
export function playsByTouch(): boolean {
  return matchMedia('(pointer: coarse)').matches
}

/** In order: a phrase comes before any word that it contains. */
const touchPhrases = [
  ['Press Z to find it', 'Find it beside the minimap'],
  ['press X, then A, and click', 'select your soldiers, and tap'],
  [' Right-click cancels.', ''],
  ['With Shift', 'With Queue on'],
  ['A right click', 'A long press'],
  ['Right-click', 'Long-press'],
  ['right-click', 'long-press'],
  ['Click', 'Tap'],
] as const

/** Takes an instruction for a mouse and a keyboard, and rewords it if the player has neither. */
export function instruction(text: string): string {
  if (!playsByTouch()) return text
  return touchPhrases.reduce((worded, [mouse, touch]) => worded.replaceAll(mouse, touch), text)
}
