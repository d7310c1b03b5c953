import {
  checkBoolean,
  checkOneOf,
  checkRecord,
  checkSpelling,
  checkString,
  numberInRange,
  reject,
} from '@rtskit/common/checks'
import { type Color, type ColorInput, toColor } from '@rtskit/common/text'
import { maxTime } from '@rtskit/common/time'
import { RecentMap } from '../containers/recent-map'
import { checkCoordinate, isCoordinate, maxCoordinate } from '../limits/coordinates'
import { maxScale } from '../limits/scale'
import { spawnOptionKeys } from '../pool/known-keys'
import { curveOf } from './curves'
import {
  coneKeys,
  distanceScaleKeys,
  iconKeys,
  outlineKeys,
  shadowKeys,
  styleKeys,
  vectorKeys,
} from './known-keys'
import type { Cone, DistanceScale, Icon, Outline, ScreenVector, Shadow, TextStyle } from './types'

/** A style with every default filled in and every colour as bytes. */
export interface ResolvedStyle extends Required<TextStyle> {
  /** The text's colour. */
  readonly color: Color
  /** The top colour and the bottom colour, or `false`. */
  readonly gradient: readonly [top: Color, bottom: Color] | false
  /** How the size follows the distance, or `false`. */
  readonly distanceScale: Required<DistanceScale> | false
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
const alignments = ['left', 'center', 'right'] as const
const cullRules = ['anchor', 'label'] as const
const knownColors = /* @__PURE__ */ new RecentMap<ColorInput, Color>(256)

/** Works as `toColor` does, but remembers colours that cannot change, since reading one is slow. */
function readColor(input: ColorInput, name: string): Color {
  let color = knownColors.get(input)
  if (!color) {
    color = toColor(input, name)
    if (Object.isFrozen(input)) knownColors.set(input, color)
  }
  return color
}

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
    color: color === undefined ? black : readColor(color, 'style.shadow.color'),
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
    color: color === undefined ? black : readColor(color, 'style.outline.color'),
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

function resolveGradient(gradient: readonly ColorInput[]): ResolvedStyle['gradient'] {
  if (!Array.isArray(gradient) || gradient.length !== 2) {
    reject('style.gradient', 'two colours: [top, bottom]', gradient)
  }
  return [readColor(gradient[0], 'style.gradient[0]'), readColor(gradient[1], 'style.gradient[1]')]
}

function resolveDistanceScale(distanceScale: DistanceScale): Required<DistanceScale> {
  const name = 'style.distanceScale'
  checkRecord(distanceScale, name)
  checkSpelling(distanceScale, distanceScaleKeys, name)
  const { at, min = Math.min(0.5, distanceScale.max ?? 1), max = Math.max(2, min) } = distanceScale
  return {
    at: numberInRange(at, 1e-6, maxCoordinate, `${name}.at`),
    min: numberInRange(min, 0, maxScale, `${name}.min`),
    max: numberInRange(max, min, maxScale, `${name}.max`),
  }
}

/** An option of `spawn` would have no effect in a style, so it is refused there. */
function checkStyleKeys(style: TextStyle): void {
  for (const key in style) {
    if (key in styleKeys) continue
    if (key in spawnOptionKeys && (style as Record<string, unknown>)[key] !== undefined) {
      throw new TypeError(
        `"${key}" is an option of spawn, and not a style field. Write spawn(text, at, style, { ${key} })`,
      )
    }
    checkSpelling(style, styleKeys, 'style')
  }
}

/** Checks a style and fills in its defaults. Use it if you write a renderer of your own. */
export function resolveStyle(style: TextStyle): ResolvedStyle {
  checkRecord(style, 'style')
  checkStyleKeys(style)
  const { color, font = 'sans-serif', fontSize = 12, fontWeight = 700, markup = false } = style
  const { lifetime = 2000, permanent = false, animation = 'steady' } = style
  const { velocity = none, gravity = none, offset = none, cone = false } = style
  const { shadow = smallShadow, outline = false, icon = false } = style
  const { gradient = false, italic = false, distanceScale = false } = style
  const { align = 'center', cull = 'anchor' } = style
  if (typeof font !== 'string' || font.trim() === '') reject('style.font', 'a font family', font)
  checkBoolean(permanent, 'style.permanent')
  checkBoolean(italic, 'style.italic')
  if (align !== 'center') checkOneOf(align, alignments, 'style.align')
  if (cull !== 'anchor') checkOneOf(cull, cullRules, 'style.cull')
  checkBoolean(markup, 'style.markup')
  numberInRange(lifetime, 0.001, maxTime, 'style.lifetime')
  const fadesItself = curveOf(animation) !== undefined
  const { fadeStart = fadesItself ? lifetime : lifetime / 2 } = style
  return {
    color: color === undefined ? white : readColor(color, 'style.color'),
    gradient: gradient !== false && resolveGradient(gradient),
    font,
    fontSize: numberInRange(fontSize, 1, 256, 'style.fontSize'),
    fontWeight: numberInRange(fontWeight, 1, 1000, 'style.fontWeight'),
    italic,
    align,
    distanceScale: distanceScale !== false && resolveDistanceScale(distanceScale),
    cull,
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
