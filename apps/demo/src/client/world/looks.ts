import { rgb } from '../rgb'
import type { Lamp } from './lighting'

/** How a type looks on screen, in addition to its model. */
export interface Look {
  /** Light that it casts on the ground. */
  readonly lamp?: Lamp
  /** A glow in the air, at a height, in its lamp's colour. */
  readonly halo?: { readonly z: number; readonly radius: number }
  /** Whether sparks rise from the halo. */
  readonly sparks?: true
  readonly hovers?: true
  /** The colour of the bolts that it shoots. Without one it shoots arrows. */
  readonly bolt?: string
}

const lamp = (color: string, reach: number): Lamp => ({ color: rgb(color), reach })

const hearth = '#f0a040'

const looks: Record<string, Look> = {
  beac: { lamp: lamp('#f09838', 760), halo: { z: 200, radius: 120 }, sparks: true },
  rift: { lamp: lamp('#ff20ff', 520), halo: { z: 84, radius: 150 }, sparks: true, bolt: '#ff6bf0' },
  hall: { lamp: lamp(hearth, 420) },
  keep: { lamp: lamp(hearth, 480) },
  barr: { lamp: lamp(hearth, 280) },
  farm: { lamp: lamp('#a07030', 190) },
  forg: { lamp: lamp('#ff7a2e', 240), halo: { z: 100, radius: 40 }, sparks: true },
  towr: { lamp: lamp(hearth, 280), halo: { z: 98, radius: 50 } },
  shri: { lamp: lamp('#40c0f0', 240), halo: { z: 56, radius: 64 } },
  rune: { lamp: lamp('#40c0f0', 240), halo: { z: 92, radius: 56 }, sparks: true },
  root: { lamp: lamp('#70d060', 220) },
  mine: { lamp: lamp('#c09828', 180) },
  coin: { lamp: lamp('#b08820', 110), halo: { z: 14, radius: 46 }, sparks: true },
  logs: { lamp: lamp('#608838', 110), halo: { z: 14, radius: 46 }, sparks: true },
  glow: { lamp: lamp('#80e080', 130), halo: { z: 44, radius: 40 }, hovers: true },
  Ward: { lamp: lamp('#d0b070', 200) },
  trix: { hovers: true },
  spit: { bolt: '#b6ff4d' },
}

export function lookOf(type: string): Look {
  return looks[type] ?? {}
}
