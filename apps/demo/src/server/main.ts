import { randomInt } from 'node:crypto'
import * as v from 'valibot'
import { content, ruleset } from '../node/game-files'
import { startMatch } from '../sim/match'
import { maxSeats } from '../sim/players'
import { maxSpeed } from '../sim/session'
import { fillSeats } from '../sim/setup'
import { startServer } from './server'

const wholeWithin = (least: number, most: number): v.GenericSchema<string, number> =>
  v.pipe(v.string(), v.digits(), v.transform(Number), v.minValue(least), v.maxValue(most))

const environment = v.safeParse(
  v.object({
    HOST: v.optional(v.string(), 'localhost'),
    PORT: v.optional(wholeWithin(0, 65_535), '2567'),
    REDIS_URL: v.optional(v.string()),
    PUBLIC_ADDRESS: v.optional(v.string()),
    MAX_ROOMS: v.optional(wholeWithin(1, 10_000), '100'),
    GAME_SPEED: v.optional(wholeWithin(1, maxSpeed), '1'),
  }),
  process.env,
)
if (!environment.success) {
  for (const issue of environment.issues) console.error(`${v.getDotPath(issue)}: ${issue.message}`)
  process.exit(2)
}
const { HOST, PORT, REDIS_URL, PUBLIC_ADDRESS, MAX_ROOMS, GAME_SPEED } = environment.output

const server = await startServer({
  host: HOST,
  port: PORT,
  cluster: REDIS_URL
    ? { redisUrl: REDIS_URL, publicAddress: PUBLIC_ADDRESS ?? `${HOST}:${PORT}` }
    : undefined,
  settings: {
    speed: GAME_SPEED,
    maxRooms: MAX_ROOMS,
    startMatch: (names) =>
      startMatch(content, { seed: randomInt(2 ** 31), seats: fillSeats(names, maxSeats), ruleset }),
  },
})
console.log(`Beaconfall is at ${server.url}`)

for (const signal of ['SIGINT', 'SIGTERM']) {
  process.once(signal, () => server.close().then(() => process.exit()))
}
