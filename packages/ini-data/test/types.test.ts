import { fileURLToPath } from 'node:url'
import ts from 'typescript'
import { expect, test } from 'vitest'

const here = (path) => fileURLToPath(new URL(path, import.meta.url))

test('the other packages take what GameData gives, with no cast', () => {
  const { config } = ts.readConfigFile(here('../../../tsconfig.base.json'), ts.sys.readFile)
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, here('..'))
  const program = ts.createProgram([here('types/fits.ts')], options)
  const errors = ts.getPreEmitDiagnostics(program, program.getSourceFile(here('types/fits.ts')))
  expect(
    errors.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n')),
  ).toEqual([])
})
