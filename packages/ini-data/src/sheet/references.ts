import { show } from '@rtskit/common/checks'
import type { Named } from './named'
import type { Cell } from './table'
import type { SheetRequirement, SheetRow } from './types'

/** A cell that names units or research. */
export interface Reference {
  readonly row: SheetRow
  readonly field: string
  readonly names: unknown
  readonly cell: Cell
}

/** Checks each list that no later file replaced, and gives its ids their own spelling. */
export function resolveReferences(
  references: readonly Reference[],
  units: Named<unknown>,
  research: Named<unknown>,
): void {
  const find = (name: string): string | undefined =>
    research.items.has(name) ? name : (units.spelling(name) ?? research.spelling(name))

  /** An unknown name is kept, because it may be a group that the game adds in code. */
  function requirement(name: string): SheetRequirement {
    const known = find(name)
    if (known) return known
    const [, start = '', mark, count] = /^(.*?\S)(\s?:\s?|\s[x×]\s?|\s)(\d{1,9})$/i.exec(name) ?? []
    const type = find(start) ?? (mark?.trim() && start)
    return type ? { type, count: Number(count) } : name
  }

  for (const { row, field, names, cell } of references) {
    if (row[field] !== names) continue
    if (field === 'requires') row[field] = (names as string[]).map(requirement)
    else if (field === 'requiresByCount') {
      row[field] = (names as string[][]).map((list) => list.map(requirement))
    } else {
      const [known, kind] = field === 'researches' ? [research, 'research'] : [units, 'unit']
      if ((names as string[]).every((name) => known.items.has(name))) continue
      row[field] = (names as string[]).map(
        (name) =>
          known.spelling(name) ?? cell.fail(`names ${show(name)}, but there is no such ${kind}`),
      )
    }
  }
}
