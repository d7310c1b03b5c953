import type { TextRun } from '@rtskit/common'

export type Runs = readonly TextRun[]

/** Pieces end to end. A string is plain text, never markup, and no colour leaks into the next. */
export function joinRuns(...pieces: (Runs | string)[]): Runs {
  const runs: TextRun[] = []
  for (const piece of pieces) {
    for (const run of typeof piece === 'string' ? [{ text: piece }] : piece) {
      if (run.text === '') continue
      const last = runs.at(-1)
      if (last && last.color === run.color)
        runs[runs.length - 1] = { ...last, text: last.text + run.text }
      else runs.push(run)
    }
  }
  return Object.freeze(runs.map((run) => Object.freeze(run)))
}

export function textOf(runs: Runs): string {
  let text = ''
  for (const run of runs) text += run.text
  return text
}
