import { GameData, parseIni, type Source } from '@rtskit/ini-data'
import { openMap } from '@rtskit/ini-data/map'
import type { RulesFile } from '../protocol/host'
import type { Ruleset } from '../protocol/messages'

/** Later sources win. */
export function readRuleset(sources: readonly Source[]): Ruleset {
  const data = new GameData(sources)
  const { gold, lumber, goldBounty, lumberBounty } = data.textStyles()
  return { economy: data.economyRules(), styles: { gold, lumber, goldBounty, lumberBounty } }
}

/** A map, or a map's gameplay constants under any name that ends in `.txt` or `.ini`. */
export function openRulesFile({ name, bytes }: RulesFile): Source {
  if (/\.w3[xm]$/i.test(name)) return openMap(bytes, { file: name })
  if (!/\.(txt|ini)$/i.test(name)) {
    throw new Error(`${name} is neither a map (.w3x, .w3m) nor a war3mapMisc.txt.`)
  }
  if (parseIni(bytes, { file: name, dialect: 'warcraft' }).keys('Misc').length === 0) {
    throw new Error(`${name} sets no rules: it has no keys under [Misc].`)
  }
  return { read: (path) => (path === 'war3mapMisc.txt' ? bytes : undefined), locate: () => name }
}
