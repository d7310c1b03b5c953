import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:net'
import { fileURLToPath } from 'node:url'

const main = fileURLToPath(new URL('../src/server/main.ts', import.meta.url))

/** A process in a cluster must know its port before it listens. */
async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1')
  await once(probe, 'listening')
  const { port } = probe.address()
  await once(probe.close(), 'close')
  return String(port)
}

/** Runs the server in a process of its own, on a free loopback port. */
export async function serve(env: Record<string, string> = {}) {
  const child = spawn(process.execPath, ['--import=tsx', '--conditions=@rtskit/source', main], {
    env: { PATH: process.env.PATH, HOST: '127.0.0.1', PORT: await freePort(), ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  const exited = once(child, 'exit')
  const [line] = await Promise.race([once(child.stdout, 'data'), exited])
  const url = String(line).match(/http:\S+/)?.[0]
  if (!url) throw new Error(`The server did not start: ${line}`)
  return {
    url,
    async stop() {
      child.kill()
      await exited
    },
  }
}
