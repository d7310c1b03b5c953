import { once } from 'node:events'
import { connect, createServer, type Socket } from 'node:net'

/** A second route to a server on loopback, which a test can spoil to imitate a bad network. */
export async function openRelay(serverUrl: string) {
  const sockets = new Set<Socket>()
  const relay = {
    url: '',
    /** `down` closes each new connection, and `silent` loses all data without closing anything. */
    state: 'up' as 'up' | 'down' | 'silent',
    delayMs: 0,
    cut() {
      relay.state = 'down'
      for (const socket of sockets) socket.destroy()
    },
  }
  const pass = (from: Socket, to: Socket) => {
    sockets.add(from)
    from.on('data', (data) => {
      if (relay.state === 'up') setTimeout(() => to.write(data), relay.delayMs)
    })
    from.on('error', () => {}).on('close', () => setTimeout(() => to.end(), relay.delayMs))
  }
  const listener = createServer((near) => {
    const far = connect(Number(new URL(serverUrl).port), '127.0.0.1')
    pass(near, far)
    pass(far, near)
    if (relay.state === 'down') relay.cut()
  })
  await once(listener.listen(0, '127.0.0.1').unref(), 'listening')
  relay.url = `http://127.0.0.1:${listener.address().port}/`
  return relay
}
