import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { isOldNode } from './current-node'
import { samplesIn } from './markdown'
import { bin, createProject, npmInstall, packAll, root, run, writeFiles } from './workspace'

const page = 'docs/multiplayer.md'

test.skipIf(isOldNode)('the multiplayer sample runs on the versions that it names', async () => {
  const text = readFileSync(join(root, page), 'utf8')
  const versions = text.match(/^npm install (@colyseus.+)$/m)[1].split(' ')
  const project = createProject()
  await npmInstall(project, ...versions, '@types/node@24', ...(await packAll(createProject())))
  const compilerOptions = { strict: true, module: 'nodenext', skipLibCheck: true, noEmit: true }
  writeFiles(project, {
    'room.ts': samplesIn(page)[0].blocks.join('\n'),
    'tsconfig.json': { compilerOptions },
  })
  expect((await run(project, bin('tsc'))).stdout).toBe('')
  const { stdout, stderr } = await run(project, 'node', 'room.ts')
  expect([stdout, stderr]).toEqual([expect.stringContaining('+10'), ''])
})
