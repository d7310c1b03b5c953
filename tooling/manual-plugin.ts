import { exec } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import sirv from 'sirv'
import type { Plugin } from 'vite'

const root = fileURLToPath(new URL('..', import.meta.url))

const waitingPage =
  '<!doctype html><meta http-equiv="refresh" content="2"><title>rtskit</title>' +
  '<p>The manual is being built. This takes about a minute, and happens only once.'

/** Serves the manual at /docs/ while developing. The first request builds it. */
export function manualPlugin(): Plugin {
  return {
    name: 'manual',
    configureServer({ middlewares }): void {
      const pages = sirv(`${root}dist/docs`, { dev: true })
      let outcome: 'not started' | 'building' | 'built' | Error = 'not started'
      middlewares.use('/docs', (request, response, next) => {
        if (outcome === 'not started') {
          outcome = 'building'
          exec('npm run pages', { cwd: `${root}site` }, (error) => {
            outcome = error ?? 'built'
          })
        }
        if (outcome === 'built') pages(request, response)
        else if (outcome instanceof Error) next(outcome)
        else response.setHeader('content-type', 'text/html').end(waitingPage)
      })
    },
  }
}
