import { checkString, reject, show, withoutNegativeZero } from '@rtskit/common/checks'
import { between, food, type NumberRange, wholeFrom } from '../config/number-ranges'
import { numberIn, type ReadValue, readFlag, readList, readText, readTime } from './cell-values'
import { Cell, plainName, type Table } from './table'

/** How the cells under one heading are read, and where their values go. */
export interface Column {
  readonly field: string
  /** For `cost`, `yields` and `stores`: the resource inside the field. */
  readonly resource?: string
  readonly read: ReadValue
  /** `'names'` are ids, which can be checked only after the last file. */
  readonly holds: 'number' | 'names' | 'own' | 'other'
  /** Whether a research level cannot have it. */
  readonly unitsOnly?: boolean
}

const anyAmount = /* @__PURE__ */ wholeFrom(0, Number.MAX_SAFE_INTEGER)
const anyRate = /* @__PURE__ */ between(-1e9, 1e9)

function catalogColumns(): Column[] {
  const whole = (field: string, range: NumberRange): Column => ({
    field,
    read: numberIn(range, 'whole'),
    holds: 'number',
  })
  const names = (field: string): Column => ({ field, read: readList, holds: 'names' })
  const flag = (field: string): Column => ({ field, read: readFlag, holds: 'other' })
  const count = wholeFrom(1, Number.MAX_SAFE_INTEGER)
  const ofUnits: Column[] = [
    { field: 'foodUsed', read: numberIn(food, 'decimal'), holds: 'number' },
    { field: 'foodMade', read: numberIn(food, 'decimal'), holds: 'number' },
    { field: 'queue', read: readText, holds: 'other' },
    { field: 'requiresByCount', read: (text) => text.split('|').map(readList), holds: 'names' },
    whole('limit', anyAmount),
    ...['makes', 'lanes', 'queueSize'].map((field) => whole(field, count)),
    ...['trains', 'builds', 'upgradesTo', 'researches'].map(names),
    ...['hero', 'revives', 'waitsForRelease'].map(flag),
  ]
  return [
    { field: 'name', read: readText, holds: 'other' },
    { field: 'time', read: readTime, holds: 'number' },
    names('requires'),
    ...ofUnits.map((column) => ({ ...column, unitsOnly: true })),
  ]
}

const readAmount = /* @__PURE__ */ numberIn(anyAmount, 'whole')
const readExactRate = /* @__PURE__ */ numberIn(anyRate, 'decimal')
/** An economy keeps six decimals of a rate, and a formula such as `=100/3` gives more. */
const readRate: ReadValue = (...args) =>
  withoutNegativeZero(Number((readExactRate(...args) as number).toFixed(6)))
const readOwn: ReadValue = (text, cell, numbers) => numbers.readOwn(readText(text, cell), cell)

/** `HP` and `Hp` become `hp`, and `Move Speed` becomes `move speed`. `moveSpeed` stays. */
function ownFieldName(heading: string): string {
  return heading
    .replace(/\s+/g, ' ')
    .replace(/\p{L}+/gu, (word) =>
      word === word.toUpperCase() ? word.toLowerCase() : word.replace(/./u, (c) => c.toLowerCase()),
    )
}

/** The columns of one table. */
export interface Layout {
  readonly isResearch: boolean
  /** The index of the `id` or `research` column. */
  readonly id: number
  /** The index of a research table's `level` column, or -1. */
  readonly level: number
  /** By index. The two columns above, and any with no heading, are `undefined`. */
  readonly columns: readonly (Column | undefined)[]
}

/**
 * Whether `typed` is `word` with an inner letter left out or doubled, or two letters swapped. A
 * changed letter does not count, because it often makes a real word: `wood` and `mood`.
 */
function isSlipFor(typed: string, word: string): boolean {
  for (let at = 1; at < word.length - 1; at++) {
    const [before, letter, after] = [word.slice(0, at), word.charAt(at), word.slice(at + 1)]
    const swapped = after.charAt(0) + letter + after.slice(1)
    if ([after, letter + letter + after, swapped].some((end) => typed === before + end)) return true
  }
  return false
}

/** Knows what each heading means in a game with these resources. */
export class Columns {
  readonly #resources: readonly string[]
  /** By plain name. */
  readonly #known = new Map<string, Column>()
  /** By plain name, so that every file's spelling of a heading sets the same field. */
  readonly #own = new Map<string, Column>()

  constructor(resources: readonly string[]) {
    if (!Array.isArray(resources)) reject('resources', 'an array of names', resources)
    this.#resources = resources
    for (const column of catalogColumns()) this.#known.set(plainName(column.field), column)
    for (const [at, resource] of resources.entries()) {
      checkString(resource, `resources[${at}]`)
      const name = plainName(resource)
      if (this.#known.has(name) || /^(id|research|level|proto|)$/.test(name)) {
        reject(`resources[${at}]`, 'a name that no other column has', resource)
      }
      const cost: Column = { field: 'cost', resource, read: readAmount, holds: 'number' }
      for (const heading of [name, `cost${name}`, `${name}cost`]) this.#known.set(heading, cost)
      this.#known.set(`stores${name}`, { ...cost, field: 'stores' })
      this.#known.set(`yields${name}`, { ...cost, field: 'yields', read: readRate })
    }
  }

  /** Whether a plain name is a resource or a field of the catalog. */
  readonly isField = (name: string): boolean => this.#known.has(name)

  /** Reads a table's header. */
  layoutOf(table: Table): Layout {
    const names = (table.rows[0] ?? []).map((heading = '') =>
      plainName(heading).replace(/^time[([]?(s|secs?|seconds)[)\]]$/, 'time'),
    )
    const isResearch = !names.includes('id')
    const id = names.indexOf(isResearch ? 'research' : 'id')
    const level = isResearch ? names.indexOf('level') : -1
    const seen = new Set<Column | string>()
    const columns = names.map((name, at) => {
      if (!name) return undefined
      const cell = new Cell(table, 0, at)
      const isKey = name === names[id] || name === names[level]
      const column = isKey
        ? undefined
        : (this.#known.get(name) ?? this.#ownColumn(name, names, cell))
      if (seen.has(column ?? name)) cell.fail('is repeated')
      seen.add(column ?? name)
      return column
    })
    return { isResearch, id, level, columns }
  }

  #ownColumn(name: string, others: readonly string[], cell: Cell): Column {
    let column = this.#own.get(name)
    if (!column) {
      this.#checkOwnName(name, others, cell)
      column = { field: ownFieldName(cell.heading), read: readOwn, holds: 'own' }
      this.#own.set(name, column)
    }
    return column
  }

  /** A heading that is nearly one of the catalog's would silently leave a unit free or instant. */
  #checkOwnName(name: string, others: readonly string[], cell: Cell): void {
    const { heading } = cell
    const resources = this.#resources.join(', ')
    const isAmount = /^(cost|yields|stores)($|[\s_.])/i.exec(heading)?.[1]
    if (isAmount) {
      cell.fail(
        `must name one of the resources (${resources}), as in "${isAmount} ${this.#resources[0]}"`,
      )
    }
    if (name === 'effects' || heading === '__proto__') cell.fail('cannot be set from a sheet')
    const bare = name.replace(/[([].*/, '')
    const guesses = [
      bare,
      `${bare}s`,
      `${bare}es`,
      bare.replace(/s$/, ''),
      bare.replace(/^(yield|store|upgrade)/, '$1s'),
      bare.replace(/^(build|train|training|research)time$/, 'time'),
      bare.replace(/^food$/, 'foodused'),
      ...this.#resources.map(plainName).filter((resource) => isSlipFor(bare, resource)),
    ]
    const meant = guesses.find((guess) => this.#known.has(guess) && !others.includes(guess))
    const column = this.#known.get(meant ?? '')
    if (!column) return
    const { field, resource } = column
    const spelling = field === 'cost' ? resource : [field, resource].join(' ').trim()
    cell.fail(`looks like a mistake for ${show(spelling)}; use that name, or one that differs more`)
  }
}
