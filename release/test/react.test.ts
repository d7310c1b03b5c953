import { join } from 'node:path'
import { expect, test } from 'vitest'
import { samplesIn } from './markdown'
import { root, run, writeFiles } from './workspace'

const cases = [
  {
    folder: 'leaderboard',
    setUp: `const boards = new (await import('@rtskit/leaderboard')).Leaderboards()
      const board = boards.create()
      board.add({ label: 'Red', value: 3 })
      boards.setDefault(board)`,
    element: '<Scores boards={boards} player={0} />',
    text: 'Red 3',
  },
  {
    folder: 'timer-dialog',
    setUp: `const library = await import('@rtskit/timer-dialog')
      const dialogs = new library.TimerDialogs({ timers: new library.Timers() })
      dialogs.create(null, { title: 'Dawn', displayed: true }).setRealTimeRemaining(90_000)`,
    element: '<Countdowns dialogs={dialogs} player={0} />',
    text: 'Dawn 01:30',
  },
]

test.each(cases)("$folder's React sample renders on a server", async (each) => {
  const sample = samplesIn(`packages/${each.folder}/README.md`).find(
    ({ extension }) => extension === 'tsx',
  )
  // Inside this package, so that the sample finds the built packages and React.
  const folder = join(root, 'release/dist/react', each.folder)
  writeFiles(folder, {
    'tsconfig.json': { compilerOptions: { jsx: 'react-jsx' } },
    'page.tsx': `${sample?.blocks.join('\n')}
      import { renderToString } from 'react-dom/server'
      ${each.setUp}
      console.log(renderToString(${each.element}))`,
  })
  const { stdout, stderr } = await run(folder, join(root, 'node_modules/.bin/tsx'), 'page.tsx')
  expect([stdout.replace(/<.*?>/g, ''), stderr]).toEqual([each.text, ''])
})
