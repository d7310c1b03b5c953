import { resourceBarKeys } from '@rtskit/economy/hud'
import { GameData, parseIni, type Source } from '@rtskit/ini-data'
import { openMap } from '@rtskit/ini-data/map'
import type { Ruleset } from '../protocol/messages'

const errorKeys = ['Nofood', 'Maxsupply', 'Nogold', 'Nolumber']

/** Later sources win. */
export function readRuleset(sources: readonly Source[]): Ruleset {
  const data = new GameData(sources)
  const economy = data.economyRules()
  const { gold, lumber, goldBounty, lumberBounty } = data.textStyles()
  const strings = [
    ...resourceBarKeys(economy).map((key) => [key, data.string(key)]),
    ...errorKeys.map((key) => [key, data.errorText(key)]),
  ]
  return {
    economy,
    styles: { gold, lumber, goldBounty, lumberBounty },
    strings: Object.fromEntries(strings.filter(([, text]) => text !== undefined)),
  }
}

/** A map, or a map's gameplay constants under any name that ends in `.txt` or `.ini`. */
export function openRulesFile(name: string, bytes: Uint8Array): Source {
  if (/\.w3[xm]$/i.test(name)) return openMap(bytes, { file: name })
  if (!/\.(txt|ini)$/i.test(name)) {
    throw new Error(`${name} is neither a map (.w3x, .w3m) nor a war3mapMisc.txt.`)
  }
  if (parseIni(bytes, { file: name }).keys('Misc').length === 0) {
    throw new Error(`${name} sets no rules: it has no keys under [Misc].`)
  }
  return { read: (path) => (path === 'war3mapMisc.txt' ? bytes : undefined), locate: () => name }
}
