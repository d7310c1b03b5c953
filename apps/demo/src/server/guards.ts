import type { IncomingMessage, RequestListener, Server } from 'node:http'
import { type Client, ClientState, Protocol } from '@colyseus/core'
import { RateLimiter } from 'limiter'
import { Closed, channel } from '../protocol/lobby'
import { addressReader } from './addresses'

/**
 * The largest WebSocket message or matchmaking request, in bytes. An order to 100 units takes 600.
 */
export const maxMessageBytes = 2048

const messagesPerSecond = 20

/** After a stall, a connection may deliver this many seconds of messages at once. */
const burstSeconds = 10

function expel(client: Client, reason: string): void {
  // Colyseus ignores what a leaving client sends.
  client.state = ClientState.LEAVING
  client.leave(Closed.misbehaved, reason)
}

function isKnownFrame([code, type]: Uint8Array): boolean {
  if (code === Protocol.ROOM_DATA) return type === channel
  return code === Protocol.JOIN_ROOM || code === Protocol.LEAVE_ROOM
}

/**
 * Sees each frame before Colyseus decodes it: some headers make Colyseus throw outside any room,
 * which would stop the process.
 */
export function guardSocket(client: Client): void {
  const limiter = new RateLimiter({
    tokensPerInterval: messagesPerSecond * burstSeconds,
    interval: burstSeconds * 1000,
  })
  client.ref.prependListener('message', (frame: Uint8Array) => {
    if (client.state === ClientState.LEAVING) return
    if (!limiter.tryRemoveTokens(1)) expel(client, 'Too many messages.')
    else if (!isKnownFrame(frame)) expel(client, 'That is not a message of this game.')
  })
}

function refusalStatus({ method, url = '', headers }: IncomingMessage): number | undefined {
  if (method === 'GET' || (method === 'HEAD' && !url.includes('/matchmake'))) return undefined
  if (method !== 'POST' || !url.startsWith('/matchmake/')) return 405
  if (headers['content-length'] === undefined) return 411
  return Number(headers['content-length']) > maxMessageBytes ? 413 : undefined
}

/**
 * Colyseus would buffer a request of any length, and believe any client's `X-Real-IP`. Call this
 * once it has added its routes.
 */
export function guardRequests(server: Server, trustedProxies: readonly string[]): void {
  const addressOf = addressReader(trustedProxies)
  const listeners = server.listeners('request') as RequestListener[]
  server.removeAllListeners('request').on('request', (request, response) => {
    request.headers['x-real-ip'] = addressOf(request)
    const status = refusalStatus(request)
    if (status) response.writeHead(status, { connection: 'close' }).end()
    else for (const listener of listeners) listener(request, response)
  })
}
