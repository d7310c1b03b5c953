import { bounce } from './bounce'
import type { PresetName, Sample } from './settings'

const presetTexts: Record<PresetName, string> = {
  gold: '+7',
  lumber: '+10',
  neutral: '+3',
  bounty: '+24',
  lumberBounty: '+15',
  miss: 'miss',
  criticalStrike: '212!',
  shadowStrike: '75!',
  manaBurn: '-50',
  bash: '25!',
  combat: '',
}

/** Each preset style with no changes, by its name in the package. */
export const stockSamples = Object.fromEntries(
  Object.entries(presetTexts).map(([preset, text]) => [preset, { preset, text, changes: {} }]),
) as Record<PresetName, Sample>

/** Starting points that show what the options can do. */
export const recipes = {
  'Heavy hit': {
    preset: 'combat',
    text: '',
    changes: { color: '#ffc24a', fontSize: 30, outline: { color: '#7a1600', width: 2 } },
  },
  Loot: {
    preset: 'gold',
    text: '+25',
    changes: { fontSize: 20, velocity: { x: 0, y: 0 }, icon: { name: 'coin' }, animation: bounce },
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
  },
  Nameplate: {
    preset: 'neutral',
    text: '|cff7fc4ffWarden|r|nLevel 3',
    changes: { fontSize: 14, permanent: true, markup: true, velocity: { x: 0, y: 0 } },
  },
  'Any script': {
    preset: 'combat',
    text: '会心 ضربة Удар ⚔️',
    changes: { color: '#9fe0ff', lifetime: 2500 },
  },
} satisfies Record<string, Sample>
