import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { fencesIn } from './markdown'
import { writeSamples } from './sample-project'
import { bin, packages, root, run, writeFiles } from './workspace'

const sources = [...packages.map(({ folder }) => folder), 'common'].flatMap((folder) =>
  readdirSync(join(root, 'packages', folder, 'src'), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => `${folder}/src/${file}`),
)

/** Each `@example` in a source file, with the name of its class if it is a class's own. */
function examplesIn(source: string) {
  const text = readFileSync(join(root, 'packages', source), 'utf8')
  return [...text.matchAll(/\/\*\*(.*?)\*\/\s*(?:export class (\w+))?/gs)].flatMap((match) => {
    const [, comment = '', className] = match
    const place = `${source}.${text.slice(0, match.index).split('\n').length}`
    const [, ...examples] = comment.replace(/^ *\* ?/gm, '').split('@example')
    return examples.map((example, i) => {
      const [fence, ...others] = fencesIn(example, place)
      if (!fence || others.length > 0) throw new Error(`${place}: an example needs one ts fence`)
      return { ...fence, className, file: `${place.replaceAll('/', '-')}.${i}.${fence.extension}` }
    })
  })
}

const examples = sources.flatMap(examplesIn)
const samples = examples.map(({ file, mark, continues, code }) => {
  if (mark !== 'continued') return { file, runs: mark !== 'no-run', blocks: [code] }
  const first = examples.find(({ className }) => className && className === continues)
  if (!first) throw new Error(`${file}: name a class that has an example after "continued"`)
  return { file, runs: first.mark !== 'no-run', blocks: [first.code, code] }
})
const folder = writeSamples('reference-examples', samples)

test.each(packages.map(({ folder }) => folder))('%s has examples that run', (name) => {
  expect(samples.filter(({ file, runs }) => runs && file.startsWith(name))).not.toEqual([])
})

test('every example type-checks', async () => {
  expect((await run(folder, bin('tsc'))).stdout).toBe('')
})

test('every example runs', async () => {
  const files = samples.filter(({ runs }) => runs).map(({ file }) => file)
  writeFiles(folder, {
    'all.mjs': `for (const file of ${JSON.stringify(files)})
      await import('./' + file).catch((error) => console.error(file, error))`,
  })
  expect((await run(folder, bin('tsx'), 'all.mjs')).stderr).toBe('')
})
