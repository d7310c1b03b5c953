import type { TextRun } from '@rtskit/common/text'

export type Runs = readonly TextRun[]

/** Joins pieces of text, which each keep their own colours. A string is never read as markup. */
export function joinRuns(...pieces: (Runs | string)[]): Runs {
  const runs: TextRun[] = []
  for (const piece of pieces) {
    for (const run of typeof piece === 'string' ? [{ text: piece }] : piece) {
      if (run.text === '') continue
      const last = runs.at(-1)
      const merges = last && last.color === run.color
      if (merges) runs.pop()
      runs.push(Object.freeze(merges ? { ...run, text: last.text + run.text } : run))
    }
  }
  return Object.freeze(runs)
}

export function textOf(runs: Runs): string {
  let text = ''
  for (const run of runs) text += run.text
  return text
}
