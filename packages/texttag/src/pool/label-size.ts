import { radiansPerDegree } from '../limits/coordinates'
import type { PooledLabel } from './pooled-label'

// The pool has no fonts, so it estimates a label's size from its style and its text.

/** The distance from one line of text to the next, as a share of the font size. */
export const lineHeight = 1.2

/** A generous width for a digit, as a share of the font size. */
const digitWidth = 0.7

function lineCount({ text, style }: PooledLabel): number {
  const { markup } = style.resolved
  let lines = 1
  for (let i = 0; i < text.length; i++) {
    const char = text[i]
    // In markup, `|n` is a line break and `||` is a bar.
    if (char === '\n' || (markup && char === '|' && text[++i]?.toLowerCase() === 'n')) lines++
  }
  return lines
}

/** In CSS pixels at scale 1, with its outline and its icon. */
export function estimateHeight(label: PooledLabel): number {
  const { fontSize, outline, icon } = label.style.resolved
  const ofText = lineCount(label) * fontSize * lineHeight + (outline ? outline.width * 2 : 0)
  return Math.max(ofText, icon ? icon.size : 0)
}

/** In CSS pixels at scale 1. It is meant to be too large, and never too small. */
export function estimateWidth({ text, style }: PooledLabel): number {
  const { fontSize, outline, icon } = style.resolved
  let width = 0
  for (let i = 0; i < text.length; i++) width += text.charCodeAt(i) < 0x3a ? digitWidth : 1
  return width * fontSize + (outline ? outline.width * 2 : 0) + (icon ? icon.size + fontSize : 0)
}

/** The height that a label takes on the screen once it has settled, in CSS pixels. */
export function settledHeight(label: PooledLabel): number {
  const { curve, resolved } = label.style
  let height = estimateHeight(label)
  if (label.angle !== 0) {
    const angle = label.angle * radiansPerDegree
    // A label that turns around one end reaches twice as far from its position.
    const width = estimateWidth(label) * (resolved.align === 'center' ? 1 : 2)
    height = height * Math.abs(Math.cos(angle)) + width * Math.abs(Math.sin(angle))
  }
  return height * label.scale * (curve ? curve.settledScale : 1)
}
