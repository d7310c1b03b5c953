import {
  checkBoolean,
  checkOneOf,
  checkRecord,
  checkSpelling,
  checkString,
  numberInRange,
  reject,
} from '@rtskit/common/checks'
import { type Color, toColor } from '@rtskit/common/text'
import { maxTime } from '@rtskit/common/time'
import { checkCoordinate, isCoordinate, maxCoordinate } from '../limits/coordinates'
import { curveOf } from './curves'
import { coneKeys, iconKeys, outlineKeys, shadowKeys, styleKeys, vectorKeys } from './known-keys'
import type { Cone, Icon, Outline, ScreenVector, Shadow, TextStyle } from './types'

/** A style with every default filled in and every colour as bytes. */
export interface ResolvedStyle extends Required<TextStyle> {
  /** The text's colour. */
  readonly color: Color
  /** Pixels a second. */
  readonly velocity: ScreenVector
  /** Pixels a second, each second. */
  readonly gravity: ScreenVector
  /** Pixels from the anchor. */
  readonly offset: ScreenVector
  /** The shadow, or `false`. */
  readonly shadow: (Required<Shadow> & Pick<ResolvedStyle, 'color' | 'offset'>) | false
  /** The outline, or `false`. */
  readonly outline: (Required<Outline> & Pick<ResolvedStyle, 'color'>) | false
  /** The cone, or `false`. */
  readonly cone: Required<Cone> | false
  /** The icon, or `false`. */
  readonly icon: Required<Icon> | false
}

const white: Color = /* @__PURE__ */ Object.freeze([255, 255, 255, 255] as const)
const black: Color = /* @__PURE__ */ Object.freeze([0, 0, 0, 255] as const)
const none: ScreenVector = /* @__PURE__ */ Object.freeze({ x: 0, y: 0 })
const belowRight: ScreenVector = /* @__PURE__ */ Object.freeze({ x: 1, y: -1 })
const smallShadow = /* @__PURE__ */ Object.freeze({ color: black, offset: belowRight, blur: 0 })
const maxEffectSize = 32

/** Checks a vector, and returns a copy with both axes. */
export function toVector(vector: Partial<ScreenVector>, name: string): ScreenVector {
  if (vector === none) return none
  checkRecord(vector, name)
  checkSpelling(vector, vectorKeys, name)
  const { x = 0, y = 0 } = vector
  if (!isCoordinate(x) || !isCoordinate(y)) {
    checkCoordinate(x, `${name}.x`)
    checkCoordinate(y, `${name}.y`)
  }
  return { x, y }
}

function resolveShadow(shadow: Shadow): ResolvedStyle['shadow'] {
  if (shadow === smallShadow) return smallShadow
  checkRecord(shadow, 'style.shadow')
  checkSpelling(shadow, shadowKeys, 'style.shadow')
  const { color, offset = belowRight, blur = 0 } = shadow
  const { x, y } = toVector(offset, 'style.shadow.offset')
  return {
    color: color === undefined ? black : toColor(color, 'style.shadow.color'),
    offset: {
      x: numberInRange(x, -maxEffectSize, maxEffectSize, 'style.shadow.offset.x'),
      y: numberInRange(y, -maxEffectSize, maxEffectSize, 'style.shadow.offset.y'),
    },
    blur: numberInRange(blur, 0, maxEffectSize, 'style.shadow.blur'),
  }
}

function resolveOutline(outline: Outline): ResolvedStyle['outline'] {
  checkRecord(outline, 'style.outline')
  checkSpelling(outline, outlineKeys, 'style.outline')
  const { color, width = 1 } = outline
  const resolved = {
    color: color === undefined ? black : toColor(color, 'style.outline.color'),
    width: numberInRange(width, 0, maxEffectSize, 'style.outline.width'),
  }
  return width > 0 && resolved
}

function resolveCone(cone: Cone): Required<Cone> {
  checkRecord(cone, 'style.cone')
  checkSpelling(cone, coneKeys, 'style.cone')
  const { halfAngle = 30, minSpeed = 60, maxSpeed = 120 } = cone
  return {
    halfAngle: numberInRange(halfAngle, 0, 180, 'style.cone.halfAngle'),
    minSpeed: numberInRange(minSpeed, 0, maxCoordinate, 'style.cone.minSpeed'),
    maxSpeed: numberInRange(maxSpeed, minSpeed, maxCoordinate, 'style.cone.maxSpeed'),
  }
}

function resolveIcon(icon: Icon, fontSize: number): Required<Icon> {
  checkRecord(icon, 'style.icon')
  checkSpelling(icon, iconKeys, 'style.icon')
  const { name, size = fontSize, side = 'left' } = icon
  checkString(name, 'style.icon.name')
  checkOneOf(side, ['left', 'right'], 'style.icon.side')
  return { name, size: numberInRange(size, 1, 256, 'style.icon.size'), side }
}

/** Checks a style and fills in its defaults. Use it if you write a renderer of your own. */
export function resolveStyle(style: TextStyle): ResolvedStyle {
  checkRecord(style, 'style')
  checkSpelling(style, styleKeys, 'style')
  const { color, font = 'sans-serif', fontSize = 12, fontWeight = 700, markup = false } = style
  const { lifetime = 2000, permanent = false, animation = 'steady' } = style
  const { velocity = none, gravity = none, offset = none, cone = false } = style
  const { shadow = smallShadow, outline = false, icon = false } = style
  if (typeof font !== 'string' || font.trim() === '') reject('style.font', 'a font family', font)
  checkBoolean(permanent, 'style.permanent')
  checkBoolean(markup, 'style.markup')
  numberInRange(lifetime, 0.001, maxTime, 'style.lifetime')
  const fadesItself = curveOf(animation) !== undefined
  const { fadeStart = fadesItself ? lifetime : lifetime / 2 } = style
  return {
    color: color === undefined ? white : toColor(color, 'style.color'),
    font,
    fontSize: numberInRange(fontSize, 1, 256, 'style.fontSize'),
    fontWeight: numberInRange(fontWeight, 1, 1000, 'style.fontWeight'),
    lifetime,
    fadeStart: numberInRange(fadeStart, 0, maxTime, 'style.fadeStart'),
    permanent,
    velocity: toVector(velocity, 'style.velocity'),
    cone: cone !== false && resolveCone(cone),
    gravity: toVector(gravity, 'style.gravity'),
    offset: toVector(offset, 'style.offset'),
    shadow: shadow !== false && resolveShadow(shadow),
    outline: outline !== false && resolveOutline(outline),
    icon: icon !== false && resolveIcon(icon, fontSize),
    animation,
    markup,
  }
}
