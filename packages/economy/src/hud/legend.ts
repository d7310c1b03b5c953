import { parseMarkup } from '@rtskit/common'
import type { EconomyRules } from '../rules'
import { type UpkeepTier, upkeepTiers } from '../upkeep'
import { joinRuns, type Runs, textOf } from './runs'
import { foodWord, lookUp, type Strings, sharedKeys, titleOf } from './strings'

/** The food that a tier covers. The last has no `to` when there is no ceiling. */
interface Row {
  readonly from: number
  readonly to: number | undefined
  readonly tier: UpkeepTier
}

function rowsOf(tiers: readonly UpkeepTier[], ceiling: number): Row[] {
  const rows: Row[] = []
  let from = 0
  for (const tier of tiers) {
    const to = Math.min(tier.upTo ?? Infinity, ceiling || Infinity)
    if (from <= to) rows.push({ from, to: to === Infinity ? undefined : to, tier })
    from = Math.floor(to) + 1
  }
  return rows
}

/** Those whose rates are worth showing: gold or else the first, then any other that is taxed. */
export function ratedResources(rules: Required<EconomyRules>): string[] {
  const tiers = upkeepTiers(rules)
  const main = rules.resources.includes('gold') ? 'gold' : (rules.resources[0] as string)
  const taxed = (name: string): boolean => tiers.some(({ rates }) => rates[name] !== 100)
  return [main, ...rules.resources.filter((name) => name !== main && taxed(name))]
}

/** A row's text, and the resources whose rates fill it after the range. */
interface RowFormat {
  readonly runs: Runs
  readonly resources: readonly string[]
}

function rowFormat(rules: EconomyRules, rated: readonly string[], strings?: Strings): RowFormat {
  const authored = (key: string, resources: readonly string[]): RowFormat | undefined => {
    const format = lookUp(strings, key)
    return format ? { runs: parseMarkup(format.replace(/^\|n/i, '')), resources } : undefined
  }
  const english = (rates: string): RowFormat => ({
    runs: [{ text: `%d-%d ${titleOf(foodWord(rules))}: %s (${rates})` }],
    resources: rated,
  })
  const fitsLumberForm =
    rules.resources.includes('lumber') && rated.every((name, i) => name === ['gold', 'lumber'][i])
  const withLumber = fitsLumberForm
    ? authored(sharedKeys.rowWithLumber, ['gold', 'lumber'])
    : undefined
  if (rated.length === 1) {
    return authored(sharedKeys.row, rated) ?? withLumber ?? english('%d%% income')
  }
  if (fitsLumberForm) return withLumber ?? english('%d%% G, %d%% L')
  return english(rated.map((name) => `%d%% ${titleOf(name).replaceAll('%', '%%')}`).join(', '))
}

/** Each `%d` takes the next number, `%s` takes the label, and `%%` is a percent sign. */
function fillRow({ runs, resources }: RowFormat, { from, to, tier }: Row, label: Runs): Runs {
  const numbers = [from, to, ...resources.map((name) => tier.rates[name])]
  let read = 0
  const fill = (token: string): string => {
    if (token === '%d') return String(numbers[read++] ?? (read === 2 ? '+' : ''))
    if (token === '%%') return '%'
    // A row with no end drops what stands between its two numbers: `81-%d` becomes `81+`.
    return to === undefined && read === 1 ? '' : token
  }
  const pieces = runs.flatMap((run) =>
    run.text
      .split(/(%[ds%])/)
      .map((token) => (token === '%s' ? label : [{ ...run, text: fill(token) }])),
  )
  return joinRuns(...pieces)
}

/** The upkeep tooltip's body: its prose and a line for each tier, unless it lists them itself. */
export function withLegend(
  prose: Runs,
  rules: Required<EconomyRules>,
  labelOf: (tier: number) => Runs,
  strings?: Strings,
): Runs {
  const ranges = textOf(prose).match(/\d-\d+/g) ?? []
  if (ranges.length >= 2) return prose
  const format = rowFormat(rules, ratedResources(rules), strings)
  const rows = rowsOf(upkeepTiers(rules), rules.foodCeiling)
  const lines = rows.flatMap((row) => ['\n', fillRow(format, row, labelOf(row.tier.tier))])
  return joinRuns(prose, ...lines.slice(prose.length === 0 ? 1 : 0))
}
