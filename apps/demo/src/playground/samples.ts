import { namesOf, presetTexts } from './choices'
import type { Sample } from './settings'

/** Each preset style with no changes, by its name in the package. */
export const stockSamples: Record<string, Sample> = Object.fromEntries(
  namesOf(presetTexts).map((preset) => [
    preset,
    { preset, text: presetTexts[preset], changes: {}, spawning: {} },
  ]),
)

const hits = { preset: 'combat', text: '', spawning: {} } as const

/** Starting points that show what the options can do. */
export const recipes = {
  'Heavy hit': {
    ...hits,
    changes: { color: '#ffc24a', fontSize: 30, outline: { color: '#7a1600', width: 2 } },
  },
  Critical: {
    ...hits,
    changes: {
      gradient: ['#fff3a0', '#ff5a00'],
      italic: true,
      outline: { color: '#4a0d00', width: 2 },
      animation: ['pop', 'shake'],
    },
    spawning: { scale: 1.6, angle: -12 },
  },
  Stacked: {
    ...hits,
    changes: { fontSize: 18, align: 'right', lifetime: 2000, outline: { width: 2 } },
    spawning: { stack: true, follow: true },
  },
  Combo: {
    ...hits,
    text: '12',
    changes: { color: '#ff9ad5', font: 'Nunito', fontSize: 26, animation: ['steady', 'squash'] },
    spawning: { merge: true, mergeWindow: 500, format: true },
  },
  'Pixel art': {
    ...hits,
    changes: {
      color: '#ffe14a',
      font: 'pixelDigits',
      shadow: false,
      outline: { color: '#1a1030', width: 4 },
      animation: ['steady', null],
    },
  },
  'Near and far': {
    ...hits,
    changes: { fontSize: 24, distanceScale: { at: 500 }, outline: { width: 2 } },
  },
  Loot: {
    preset: 'gold',
    text: '+25',
    changes: {
      fontSize: 20,
      velocity: { x: 0, y: 0 },
      icon: { name: 'coin' },
      animation: ['bounce', null],
    },
    spawning: {},
  },
  Healing: {
    preset: 'lumber',
    text: '',
    changes: {
      color: '#e0ffe8',
      fontSize: 22,
      shadow: { color: '#20ff70', offset: { x: 0, y: 0 }, blur: 10 },
      icon: { name: 'heart', size: 16, side: 'right' },
    },
    spawning: {},
  },
  Nameplate: {
    preset: 'neutral',
    text: '|cff7fc4ffWarden|r|nLevel 3',
    changes: { font: 'Cinzel', fontSize: 14, permanent: true, markup: true },
    spawning: {},
  },
  'Any script': {
    ...hits,
    text: '会心 ضربة Удар ⚔️',
    changes: { color: '#9fe0ff', lifetime: 2500 },
  },
} satisfies Record<string, Sample>
