import { fileURLToPath } from 'node:url'
import ts from 'typescript'
import { expect, it } from 'vitest'

const path = (name) => fileURLToPath(new URL(name, import.meta.url))

/** Checks one file. With `text`, the file need not exist. */
function compile(file, text) {
  const { config } = ts.readConfigFile(path('../../../tsconfig.base.json'), ts.sys.readFile)
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, path('..'))
  const host = ts.createCompilerHost(options)
  host.readFile = (name) => (name === file && text) || ts.sys.readFile(name)
  const program = ts.createProgram([file], options, host)
  const errors = program.getSemanticDiagnostics(program.getSourceFile(file))
  return { errors: ts.formatDiagnostics(errors, host), work: program.getInstantiationCount() }
}

it('infers names, and types ids, tags and events', () => {
  expect(compile(path('types/names.ts')).errors).toBe('')
})

it('infers the names of shared queues, and those in modifiers, prices and yields', () => {
  expect(compile(path('types/features.ts')).errors).toBe('')
})

it('takes the compiler little work for each unit of a large catalog', () => {
  const units = Array.from(
    { length: 1000 },
    (_, i) => `u${i}: { cost: { gold: ${i} }, time: 5, hp: ${i}, trains: ['u0'] }`,
  )
  const { errors, work } = compile(
    path('types/large.ts'),
    `import { Production, type Treasury } from '../../src'
    declare const treasury: Treasury<'gold'>
    const production = new Production({ treasury, catalog: { units: { ${units.join()} } } })
    production.on('completed', (job) => job.kind === 'train' && production.enqueue(1, job.type))
    // @ts-expect-error
    production.enqueue(1, 'u1000')`,
  )
  expect(errors).toBe('')
  expect(work).toBeLessThan(100_000)
})
