import type { Color } from '@rtskit/common/text'
import {
  bash,
  bounty,
  criticalStrike,
  gold,
  lumber,
  lumberBounty,
  manaBurn,
  miss,
  shadowStrike,
} from '@rtskit/texttag/presets'
import type { LayeredFields } from '../layers/fields'
import { amount, between, readNumbers, readRule, wholeFrom } from './number-ranges'
import type { GameTextStyle, GameTextStyles } from './types'

const pixelsPerHeight = 500

/** A CSS family list that starts with the name of a font's file, without its extension. */
export function fontFamily(path: string): string {
  const file = path.trim().split(/[\\/]/).pop() as string
  return `"${file.replace(/\.\w+$|["\p{Cc}]/gu, '')}", sans-serif`
}

function readColor(misc: LayeredFields, key: string): Color | undefined {
  const channels = readNumbers(misc, key, wholeFrom(0, 255))
  if (!channels) return undefined
  if (channels.length !== 4) misc.reject(key, '4 numbers: alpha, red, green and blue')
  const [alpha, red, green, blue] = channels as unknown as Color
  return [red, green, blue, alpha]
}

function readStyle(
  misc: LayeredFields,
  prefix: string,
  stock: GameTextStyle,
  font: string,
): GameTextStyle {
  // Rounded to whole ms, because an encoded label cannot hold a fraction.
  const duration = (key: string, fallback: number): number =>
    Math.round(readRule(misc, prefix + key, amount, fallback / 1000) * 1000)
  const height = readRule(
    misc,
    `${prefix}Height`,
    between(0, 0.512),
    stock.fontSize / pixelsPerHeight,
  )
  return {
    color: readColor(misc, `${prefix}Color`) ?? [...stock.color],
    font,
    fontSize: Math.max(1, Math.round(height * pixelsPerHeight)),
    // A map may set a lifetime of 0 to hide labels, but `TextTags` refuses 0.
    lifetime: Math.max(1, duration('Lifetime', stock.lifetime)),
    fadeStart: duration('FadeStart', stock.fadeStart),
    velocity: { ...stock.velocity },
  }
}

/** Reads each built-in label style. A field that no file sets has the preset's value. */
export function textStyles(misc: LayeredFields, skin: LayeredFields): GameTextStyles {
  const font = fontFamily(skin.text('MasterFont') || 'FRIZQT__')
  const presets = {
    gold,
    lumber,
    bounty,
    lumberBounty,
    miss,
    criticalStrike,
    shadowStrike,
    manaBurn,
    bash,
  }
  const styles = Object.fromEntries(
    Object.entries(presets).map(([name, preset]) => [
      name,
      readStyle(misc, `${name}Text`, preset as GameTextStyle, font),
    ]),
  ) as Record<keyof typeof presets, GameTextStyle>
  return { ...styles, goldBounty: styles.bounty }
}
