import { execFile } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import sirv from 'sirv'
import type { Plugin } from 'vite'

const root = fileURLToPath(new URL('..', import.meta.url))

/** Serves the manual at /docs/ while developing. The first request builds it. */
export function manualPlugin(): Plugin {
  return {
    name: 'manual',
    configureServer({ middlewares }): void {
      const pages = sirv(`${root}dist/docs`, { dev: true })
      let built: Promise<unknown> | undefined
      middlewares.use('/docs', (request, response, next) => {
        const typedoc = ['node_modules/typedoc/bin/typedoc', '--skipErrorChecking']
        built ??= promisify(execFile)(process.execPath, typedoc, { cwd: root })
        built.then(() => pages(request, response), next)
      })
    },
  }
}
