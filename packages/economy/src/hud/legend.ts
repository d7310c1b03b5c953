import { parseMarkup } from '@rtskit/common/text'
import type { EconomyRules } from '../rules/rules'
import { type UpkeepTier, upkeepTiers } from '../rules/upkeep-tiers'
import { barKeys, foodWord, lookUp, type Strings, titleOf } from './strings'
import { joinRuns, type Runs, textOf } from './text-runs'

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

/** The resources whose rates are shown: gold (or else the first), then any other that is taxed. */
export function resourcesWithRates(rules: Required<EconomyRules>): string[] {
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

function rowFormat(rules: EconomyRules, shown: readonly string[], strings?: Strings): RowFormat {
  const translated = (key: string, resources: readonly string[]): RowFormat | undefined => {
    const format = lookUp(strings, key)
    return format ? { runs: parseMarkup(format.replace(/^\|n/i, '')), resources } : undefined
  }
  const english = (rates: string): RowFormat => ({
    runs: [{ text: `%d-%d ${titleOf(foodWord(rules))}: %s (${rates})` }],
    resources: shown,
  })
  const fitsLumberForm =
    rules.resources.includes('lumber') && shown.every((name, i) => name === ['gold', 'lumber'][i])
  const withLumber = fitsLumberForm
    ? translated(barKeys.rowWithLumber, ['gold', 'lumber'])
    : undefined
  if (shown.length === 1) {
    return translated(barKeys.row, shown) ?? withLumber ?? english('%d%% income')
  }
  if (fitsLumberForm) return withLumber ?? english('%d%% G, %d%% L')
  return english(shown.map((name) => `%d%% ${titleOf(name).replaceAll('%', '%%')}`).join(', '))
}

/** Each `%d` takes the next number, `%s` takes the label, and `%%` is a percent sign. */
function fillRow({ runs, resources }: RowFormat, { from, to, tier }: Row, label: Runs): Runs {
  const numbers = [from, to ?? '+', ...resources.map((name) => tier.rates[name])]
  let numbersUsed = 0
  const fill = (token: string): string => {
    if (token === '%d') return String(numbers[numbersUsed++] ?? '')
    if (token === '%%') return '%'
    // A row with no end drops the text between its first two numbers, so it reads `81+`.
    return to === undefined && numbersUsed === 1 ? '' : token
  }
  const pieces = runs.flatMap((run) =>
    run.text
      .split(/(%[ds%])/)
      .map((token) => (token === '%s' ? label : [{ ...run, text: fill(token) }])),
  )
  return joinRuns(...pieces)
}

/** Adds a line for each upkeep tier to the introduction, unless that already lists the tiers. */
export function withLegend(
  introduction: Runs,
  rules: Required<EconomyRules>,
  labelOf: (tier: number) => Runs,
  strings?: Strings,
): Runs {
  const ranges = textOf(introduction).match(/\d-\d+/g) ?? []
  if (ranges.length >= 2) return introduction
  const format = rowFormat(rules, resourcesWithRates(rules), strings)
  const rows = rowsOf(upkeepTiers(rules), rules.foodCeiling)
  const lines = rows.map((row) => fillRow(format, row, labelOf(row.tier.tier)))
  if (introduction.length > 0) lines.unshift(introduction)
  return joinRuns(...lines.flatMap((line, i) => (i === 0 ? [line] : ['\n', line])))
}
