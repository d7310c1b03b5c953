import { spawnSync } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { cpus } from 'node:os'
import { fileURLToPath } from 'node:url'

const folder = fileURLToPath(new URL('suites/', import.meta.url))
const suites = readdirSync(folder).flatMap((file) => file.match(/^.+(?=\.ts$)/) ?? [])
const asked = process.argv.slice(2)

const unknown = asked.find((name) => !suites.includes(name))
if (unknown !== undefined) {
  console.error(`There is no suite "${unknown}". Choose from: ${suites.join(', ')}`)
  process.exit(2)
}

console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}`)
for (const suite of asked.length > 0 ? asked : suites) {
  console.log(`\n### ${suite}\n\n| Operation | Result |\n|---|---|`)
  // Each suite has its own process, so that its heap and compiled code cannot affect the next
  // suite.
  const { status } = spawnSync(process.execPath, [...process.execArgv, `${folder}${suite}.ts`], {
    stdio: 'inherit',
  })
  if (status !== 0) process.exitCode = 1
}
