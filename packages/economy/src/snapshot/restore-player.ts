import type { Account } from '../accounts/account'
import { dust, sameMoment } from '../flows/scale'
import type { FlowSchedule } from '../flows/schedule'
import { format } from './format'
import type { SavedFlows, SavedPlayer } from './layout'
import { checkLength, type SnapshotReader } from './reader'

export function checkPlayer(reader: SnapshotReader, saved: SavedPlayer, row: number): void {
  const { stocks, flows } = saved
  const { length } = reader.indexes
  if (stocks.length !== length) checkLength(stocks, length, `players.${row}.stocks`)
  if (!flows) return
  const path = `players.${row}.flows`
  const { ahead, streams, news } = flows
  if (BigInt(ahead) > sameMoment) format.refuse(`${path}.ahead`, `at most ${sameMoment}`, ahead)
  checkLength(streams, length, `${path}.streams`)
  format.checkCells(`${path}.news`, news ?? [], 'a saved resource', ([, index]) => index < length)
  format.checkCells(`${path}.streams`, streams, 'amounts within their ranges', (stream) => {
    if (!stream) return true
    const isInRange = (digits: string): boolean => BigInt(digits) >= -dust
    const { rest, lost, spent } = stream
    return [rest, lost, spent].every(isInRange) && BigInt(rest) < reader.savedScale.hundredth
  })
}

/** The account must be reset, and its entities' food counted. `saved` is left out for a new seat. */
export function restorePlayer(reader: SnapshotReader, account: Account, saved?: SavedPlayer): void {
  account.givesBounty = saved?.givesBounty ?? false
  account.food.ownCeiling = saved?.ceiling ?? null
  account.food.usedOffset = saved?.usedOffset ?? 0
  account.food.madeOffset = saved?.madeOffset ?? 0
  // Food comes first, because a change of food used ends the scripted rates.
  account.updateFood()
  for (const [i, { balance, carry, scriptedRate, statistics }] of saved?.stocks.entries() ?? []) {
    const stock = account.stocks[reader.indexes[i] as number]
    if (!stock) continue
    stock.load(balance, carry, statistics)
    stock.scriptedRate ??= scriptedRate
  }
  account.upkeep.updateRates()
}

export function restoreFlows(
  reader: SnapshotReader,
  schedule: FlowSchedule,
  account: Account,
  { ahead, streams, news }: SavedFlows,
): void {
  const flows = schedule.open(account)
  if (ahead !== '0') flows.tick += BigInt(ahead)
  for (const [i, saved] of streams.entries()) {
    const index = reader.indexes[i] as number
    if (!saved || index < 0) continue
    const stream = flows.openStream(index)
    for (const total of ['gathered', 'taxed', 'lost', 'spent'] as const) {
      if (saved[total] !== '0') stream[total] += reader.exact(saved[total])
    }
    stream.moved += BigInt(saved.moved)
    stream.add(reader.exact(saved.rest))
    stream.wasFull = saved.wasFull
    stream.wasEmpty = saved.wasEmpty
  }
  if (!news) return
  const untold = schedule.openNews(flows)
  for (const [edge, i] of news) {
    const index = reader.indexes[i] as number
    if (index >= 0) untold.push([edge, index])
  }
}
