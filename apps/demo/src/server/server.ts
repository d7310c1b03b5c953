import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { fileURLToPath } from 'node:url'
import { Server } from '@colyseus/core'
import { RedisDriver } from '@colyseus/redis-driver'
import { RedisPresence } from '@colyseus/redis-presence'
import { WebSocketTransport } from '@colyseus/ws-transport'
import sirv from 'sirv'
import { roomName } from '../protocol/lobby'
import { guardRequests, maxMessageBytes } from './guards'
import { MatchRoom, type RoomSettings } from './room'
import { RoomQuota } from './room-quota'

export interface ServerOptions {
  readonly host: string
  /** With 0, any free port is used. */
  readonly port: number
  readonly settings: RoomSettings
  /** The addresses or subnets of the proxies in front of this server. */
  readonly trustedProxies?: readonly string[]
  /** Shares rooms with other processes. Clients reach this one at `publicAddress`, a `host:port`. */
  readonly cluster?: { readonly redisUrl: string; readonly publicAddress: string } | undefined
}

export interface RunningServer {
  readonly url: string
  close(): Promise<void>
}

const builtPages = fileURLToPath(new URL('../../dist', import.meta.url))

/** Serves the built pages and the rooms. Colyseus allows only one server in a process. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { host, port, settings, trustedProxies = [], cluster } = options
  // `dev` looks files up as they are asked for, so the rooms work before any build.
  const pages = sirv(builtPages, { dev: true, etag: true })
  const http = createServer((request, response) => {
    request.url = request.url?.replace(/^\/(?=\?|$)/, '/online.html')
    pages(request, response)
  })
  const server = new Server({
    transport: new WebSocketTransport({ server: http, maxPayload: maxMessageBytes }),
    greet: false,
    // Colyseus would end the process on any uncaught error. `main` handles signals instead.
    gracefullyShutdown: false,
    ...(cluster && {
      presence: new RedisPresence(cluster.redisUrl),
      driver: new RedisDriver(cluster.redisUrl),
      publicAddress: cluster.publicAddress,
    }),
  })
  server.define(roomName, MatchRoom, { settings, quota: new RoomQuota(settings) })
  guardRequests(http, trustedProxies)
  await server.listen(port, host)
  return {
    url: `http://${host}:${(http.address() as AddressInfo).port}/`,
    close: () => server.gracefullyShutdown(false),
  }
}
