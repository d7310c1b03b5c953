import { request } from 'node:http'
import { json } from 'node:stream/consumers'
import { expect, onTestFinished, test } from 'vitest'
import { addressReader } from '../src/server/addresses'
import { RoomQuota } from '../src/server/room-quota'
import { serve } from './serve'

/** Starts a server. The result asks it for rooms, all at once, and tells how many were opened. */
async function roomOpener(env: Record<string, string>) {
  const { url, stop } = await serve(env)
  onTestFinished(stop)
  const ask = (headers: object) =>
    new Promise((resolve, reject) => {
      request(`${url}matchmake/create/beaconfall`, { method: 'POST', headers }, resolve)
        .on('error', reject)
        .end(JSON.stringify({ name: 'Ann', address: `chosen ${JSON.stringify(headers)}` }))
    }).then(json)
  return async (count: number, headersOf: (i: number) => object) => {
    const answers = await Promise.all(Array.from({ length: count }, (_, i) => ask(headersOf(i))))
    for (const { error } of answers) if (error) expect(error).toMatch('its limit of open rooms')
    return answers.filter(({ room }) => room).length
  }
}

test('by default one address opens five rooms, whatever it says about itself', async () => {
  const open = await roomOpener({})
  const claims = (i: number) => ({ 'x-forwarded-for': `192.0.2.${i}`, 'x-real-ip': `192.0.2.${i}` })
  expect(await open(12, claims)).toBe(5)
}, 30_000)

test('behind a named proxy, each player’s address has its own limit', async () => {
  const open = await roomOpener({ TRUSTED_PROXIES: '127.0.0.0/8, ::1', MAX_ROOMS_PER_ADDRESS: '2' })
  expect(await open(6, (i) => ({ 'x-forwarded-for': `192.0.2.${i}` }))).toBe(6)
  // The proxy adds the true address after whatever the client has sent.
  expect(await open(6, (i) => ({ 'x-forwarded-for': `192.0.2.${i}, 198.51.100.1` }))).toBe(2)
}, 30_000)

test('the addresses of one IPv6 home count as one, and a mapped IPv4 address as itself', () => {
  const read = (remoteAddress: string) =>
    addressReader([])({ headers: {}, socket: { remoteAddress } })
  expect(read('2001:db8:1:1ff::9')).toBe(read('2001:db8:1:100:a:b:c:d'))
  expect(read('2001:db8:1:200::9')).not.toBe(read('2001:db8:1:100::9'))
  expect(read('fe80::1%eth0')).toBe('fe80::')
  expect(read('::ffff:192.0.2.1')).toBe('192.0.2.1')
})

test('a full server says so, and a room that closes stops counting', () => {
  const quota = new RoomQuota({ maxRooms: 2, maxRoomsPerAddress: 1 })
  quota.claim('a', 'Ann')
  quota.claim('b', 'Bo')
  expect(() => quota.claim('c', 'Cy')).toThrow('This server is full')
  quota.release('a')
  expect(() => quota.claim('c', 'Bo')).toThrow('which is 1')
  expect(() => quota.claim('c', 'Ann')).not.toThrow()
})
