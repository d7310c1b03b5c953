import { createServer, type InlineConfig } from 'vite'

/** A running page server. */
export interface PageServer {
  /** Ends in a slash. */
  readonly url: string
  close(): Promise<void>
}

/** Serves a Vite project from source, on a free loopback port, for browser tests and benchmarks. */
export async function servePages(root: string, config: InlineConfig = {}): Promise<PageServer> {
  const server = await createServer({
    ...config,
    root,
    logLevel: 'warn',
    server: { host: '127.0.0.1', port: 0, hmr: false, watch: null },
  })
  await server.listen()
  const url = server.resolvedUrls?.local[0]
  if (url === undefined) throw new Error(`Vite did not start in ${root}`)
  return { url, close: () => server.close() }
}
