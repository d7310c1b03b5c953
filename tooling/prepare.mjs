// npm runs this when it installs the repository from git, and the packages must be built by then.
// pnpm runs it on a contributor's install, which needs no build.
import { execSync } from 'node:child_process'
import { existsSync } from 'node:fs'

// npm runs it twice in its clone: once when it installs there, and once when it packs.
const built = existsSync('packages/economy/dist')

if (process.env.npm_execpath?.endsWith('npm-cli.js') && !built) {
  const pnpm = 'npx -y pnpm@12.31.0 --filter "./packages/*"'
  const options = { stdio: 'inherit', env: { ...process.env, CI: 'true' } }
  execSync(`${pnpm} install --frozen-lockfile --ignore-scripts`, options)
  execSync(`${pnpm} --config.verify-deps-before-run=false run build`, options)
}
