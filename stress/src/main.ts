import { createHash } from 'node:crypto'
import { cac } from 'cac'
import { run, wholeOption } from '../../apps/demo/src/node/options'
import { stress } from './stress'

const cli = cac('stress')
cli
  .command('', 'Drive every package with random commands, checking invariants on the way')
  .option('--seed <number>', 'Decides every command', { default: 1 })
  .option('--commands <number>', 'How many', { default: 1_000_000 })
  .action((options: { seed: unknown; commands: unknown }) => {
    const { state, ...report } = stress(
      wholeOption(options.seed, 'seed', 0, 2 ** 31 - 1),
      wholeOption(options.commands, 'commands', 1, 1e9),
    )
    const hash = createHash('sha256').update(state).digest('hex')
    console.log(JSON.stringify({ ...report, hash }, null, 2))
  })

await run(cli)
