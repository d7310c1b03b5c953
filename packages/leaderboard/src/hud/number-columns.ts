/** The widths that a column of numbers can have, in CSS pixels. */
export interface NumberColumn {
  /** It shows every number, but perhaps only the start of the heading. */
  readonly least: number
  /** It shows the whole heading too. */
  readonly full: number
}

/** The width of columns that stand `gap` apart. */
export function totalWidth(widths: readonly number[], gap: number): number {
  return widths.reduce((sum, width) => sum + gap + width, -gap)
}

/**
 * Returns the widths of the columns that fit in `room`. Headings are cut first, and then the last
 * columns are left out, because a cut number would mislead. The first column always stays.
 */
export function fitWidths(columns: readonly NumberColumn[], room: number, gap: number): number[] {
  const leastWidths = columns.map(({ least }) => least)
  while (leastWidths.length > 1 && totalWidth(leastWidths, gap) > room) leastWidths.pop()
  const kept = columns.slice(0, leastWidths.length)
  const spare = Math.max(0, room - totalWidth(leastWidths, gap))
  const wanted = kept.reduce((sum, { least, full }) => sum + full - least, 0)
  return kept.map(({ least, full }) =>
    wanted <= spare ? full : least + ((full - least) * spare) / wanted,
  )
}
