import { expect, onTestFinished, test } from 'vitest'
import { beginMatch, eventually, Guest } from './guest'
import { serve } from './serve'

const { TEST_REDIS_URL } = process.env

test('two processes share their rooms through Redis', async ({ skip }) => {
  skip(!TEST_REDIS_URL, 'set TEST_REDIS_URL to a Redis server of your own')
  const env = { REDIS_URL: TEST_REDIS_URL, MAX_ROOMS_PER_ADDRESS: '100' }
  const servers = await Promise.all([1, 2].map(() => serve(env)))
  onTestFinished(() => Promise.all(servers.map(({ stop }) => stop())))
  const [first, second] = servers.map(({ url }) => url)

  const { ann, bo } = await beginMatch(first, second)
  expect(bo.last('room').seats).toMatchObject([{ name: 'Ann' }, { name: 'Bo' }])
  const hostOf = ({ socket }: Guest) => new URL(socket.url).host
  expect(hostOf(bo)).toBe(hostOf(ann))

  ann.socket.close()
  const back = await Guest.join(second, ann, { name: 'Ann', key: ann.last('seated').key })
  await eventually(() => back.frames.length > 0)
  expect(back.mirror.welcome.player).toBe(ann.mirror.welcome.player)

  // A new room goes to the process with the fewest rooms, whichever process gets the request.
  const hosts = new Set([hostOf(ann)])
  await eventually(async () => hosts.add(hostOf(await Guest.create(first, 'Cy'))).size === 2)
})
