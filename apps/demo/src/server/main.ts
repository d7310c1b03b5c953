import { randomInt } from 'node:crypto'
import ipaddr from 'ipaddr.js'
import * as v from 'valibot'
import { content, ruleset } from '../node/game-files'
import { startMatch } from '../sim/match'
import { maxSeats } from '../sim/players'
import { maxSpeed } from '../sim/session'
import { fillSeats } from '../sim/setup'
import { startServer } from './server'

const wholeWithin = (least: number, most: number): v.GenericSchema<string, number> =>
  v.pipe(v.string(), v.digits(), v.transform(Number), v.minValue(least), v.maxValue(most))

const addressList = v.pipe(
  v.string(),
  v.transform((list) => list.split(/[\s,]+/).filter(Boolean)),
  v.checkItems(
    (entry) => ipaddr.isValid(entry) || ipaddr.isValidCIDR(entry),
    ({ received }) => `${received} is not an address or a subnet, such as 10.0.0.7 or 10.0.0.0/24`,
  ),
)

const environment = v.safeParse(
  v.object({
    HOST: v.optional(v.string(), 'localhost'),
    PORT: v.optional(wholeWithin(0, 65_535), '2567'),
    REDIS_URL: v.optional(v.string()),
    PUBLIC_ADDRESS: v.optional(v.string()),
    MAX_ROOMS: v.optional(wholeWithin(1, 10_000), '100'),
    MAX_ROOMS_PER_ADDRESS: v.optional(wholeWithin(1, 10_000)),
    TRUSTED_PROXIES: v.optional(addressList, ''),
    GAME_SPEED: v.optional(wholeWithin(1, maxSpeed), '1'),
  }),
  process.env,
)
if (!environment.success) {
  for (const issue of environment.issues) console.error(`${v.getDotPath(issue)}: ${issue.message}`)
  process.exit(2)
}
const { HOST, PORT, REDIS_URL, PUBLIC_ADDRESS, TRUSTED_PROXIES } = environment.output
const { MAX_ROOMS, MAX_ROOMS_PER_ADDRESS, GAME_SPEED } = environment.output

const server = await startServer({
  host: HOST,
  port: PORT,
  trustedProxies: TRUSTED_PROXIES,
  cluster: REDIS_URL
    ? { redisUrl: REDIS_URL, publicAddress: PUBLIC_ADDRESS ?? `${HOST}:${PORT}` }
    : undefined,
  settings: {
    speed: GAME_SPEED,
    maxRooms: MAX_ROOMS,
    maxRoomsPerAddress: MAX_ROOMS_PER_ADDRESS ?? Math.min(5, Math.ceil(MAX_ROOMS / 2)),
    startMatch: (names) =>
      startMatch(content, { seed: randomInt(2 ** 31), seats: fillSeats(names, maxSeats), ruleset }),
  },
})
console.log(`Beaconfall is at ${server.url}`)

for (const signal of ['SIGINT', 'SIGTERM']) {
  process.once(signal, () => server.close().then(() => process.exit()))
}
