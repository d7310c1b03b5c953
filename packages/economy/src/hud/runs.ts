import type { TextRun } from '@rtskit/common'

export type Runs = readonly TextRun[]

/** Pieces end to end. A string is plain text, never markup, and no colour leaks into the next. */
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
