import { type ChildProcess, fork } from 'node:child_process'
import { setTimeout as sleep } from 'node:timers/promises'
import { cac } from 'cac'
import { Client } from 'colyseus.js'
import { run, wholeOption } from '../../node/options'
import { roomName } from '../../protocol/lobby'
import { maxSeats } from '../../sim/players'
import { Bot } from './bot'
import type { ServerReports } from './measured-server'

const warmUpMs = 3000

/** Colyseus's monitoring library also sends messages to a parent process. */
function hear<Key extends keyof ServerReports>(
  server: ChildProcess,
  key: Key,
): Promise<ServerReports[Key]> {
  return new Promise((resolve, reject) => {
    server.on('message', (message: ServerReports) => key in message && resolve(message[key]))
    server.on('exit', () => reject(new Error('The server stopped')))
  })
}

async function fillRoom(client: Client): Promise<Bot[]> {
  const room = await client.create(roomName, { name: 'Bot' })
  const first = new Bot(room)
  const bots = [first]
  while (bots.length < maxSeats) {
    bots.push(new Bot(await client.joinById(room.roomId, { name: `Bot ${bots.length}` })))
  }
  first.send({ kind: 'begin' })
  return bots
}

async function load(rooms: number, seconds: number): Promise<object> {
  const server = fork(new URL('measured-server.ts', import.meta.url), [`${rooms}`, `${seconds}`])
  const bots: Bot[] = []
  const clicking = setInterval(() => {
    for (const bot of bots) bot.click()
  }, 1000)
  try {
    const client = new Client(await hear(server, 'url'))
    for (let room = 0; room < rooms; room++) bots.push(...(await fillRoom(client)))
    await sleep(warmUpMs)
    for (const bot of bots) bot.bytes = 0
    server.send('measure')
    const figures = await hear(server, 'figures')
    return {
      rooms,
      clients: bots.length,
      dropped: bots.filter(({ dropped }) => dropped).length,
      seconds,
      ...figures,
      roomsPerCore: rooms / figures.cores,
      bytesPerClientPerSecond:
        bots.reduce((sum, bot) => sum + bot.bytes, 0) / bots.length / seconds,
    }
  } finally {
    clearInterval(clicking)
    server.kill()
  }
}

function roundFigures(_key: string, value: unknown): unknown {
  return typeof value === 'number' ? Number(value.toPrecision(3)) : value
}

const cli = cac('load')
cli
  .command('', 'Fill a server on loopback with four-player rooms, and print what they cost')
  .option('--rooms <number>', 'From 1 to 400', { default: 50 })
  .option('--seconds <number>', 'How long to measure, from 1 to 120', { default: 20 })
  .action(async (options: { rooms: unknown; seconds: unknown }) => {
    const rooms = wholeOption(options.rooms, 'rooms', 1, 400)
    const seconds = wholeOption(options.seconds, 'seconds', 1, 120)
    console.log(JSON.stringify(await load(rooms, seconds), roundFigures, 2))
  })

await run(cli)
