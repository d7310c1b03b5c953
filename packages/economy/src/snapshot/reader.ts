import { show } from '@rtskit/common/checks'
import type { EntityId } from '@rtskit/common/host'
import type { Account } from '../accounts/account'
import { maxPlayers } from '../accounts/accounts'
import { Ledger, type LedgerEntry } from '../accounts/ledger'
import { Scale } from '../flows/scale'
import { currentName } from '../rules/rules'
import type { EconomyState } from '../state'
import { format } from './format'
import type { SavedEconomy, SavedPlayer } from './layout'

export function checkLength(list: readonly unknown[], length: number, path: string): void {
  if (list.length !== length) format.refuse(path, `an array of ${length}`, list)
}

/** Matches a snapshot's players and resources to those of today's game. It changes no state. */
export class SnapshotReader {
  /** For each saved resource, its index today, or -1 if it has been dropped. */
  readonly indexes: readonly number[]
  /** Every player after the restore: the saved ones in their order, and then any new seats. */
  readonly accounts: Account[]
  readonly savedScale: Scale
  readonly #state: EconomyState
  readonly #byNumber: Account[] = []

  constructor(state: EconomyState, saved: SavedEconomy) {
    const { accounts, resources, rules } = state
    this.#state = state
    this.savedScale = new Scale(saved.ratePeriod)
    this.indexes = saved.resources.map((savedName, i) => {
      const name = currentName(rules, savedName)
      if (name === undefined || saved.resources.indexOf(savedName) < i) {
        const names = resources.names.map(show).join(', ')
        const expected = `one of ${names} or a key of rules.renamed, each once`
        format.refuse(`resources.${i}`, expected, savedName)
      }
      return name === null ? -1 : resources.indexOf(name)
    })
    const numbers = saved.players.map(({ player }: SavedPlayer) => player)
    format.checkAscending(numbers, 0, maxPlayers, (row) => `players.${row}.player`)
    // An account that stays is used again, so that its view stays the same object if it can.
    const open = (player: number): Account => accounts.find(player) ?? accounts.create(player)
    this.accounts = numbers.map(open)
    for (const account of this.accounts) this.#byNumber[account.player] = account
    for (let seat = saved.seats; seat < state.ownSeats; seat++) {
      if (!this.#byNumber[seat]) this.accounts.push(open(seat))
    }
  }

  /** The account of the saved player in a cell of a column. */
  accountAt(column: readonly number[], row: number, path: string): Account {
    const player = column[row] as number
    return this.#byNumber[player] ?? format.refuse(`${path}.${row}`, 'a saved player', player)
  }

  /** Converts a list by saved resource. Resources that now have one name are added up. */
  amounts(saved: readonly number[], path: string): number[] {
    checkLength(saved, this.indexes.length, path)
    const amounts = this.#state.resources.zeros()
    const most = Number.MAX_SAFE_INTEGER
    for (const [i, index] of this.indexes.entries()) {
      if (index < 0) continue
      const sum = (amounts[index] as number) + (saved[i] as number)
      amounts[index] = Math.max(Math.min(sum, most), -most)
    }
    return amounts
  }

  /** Converts an exact amount to today's scale. */
  exact(digits: string): bigint {
    const { unit } = this.#state.schedule.scale
    const savedUnit = this.savedScale.unit
    return unit === savedUnit ? BigInt(digits) : (BigInt(digits) * unit) / savedUnit
  }

  /** Makes a ledger of a table's rows, and refuses an id that is there twice. */
  ledger<Entry extends LedgerEntry>(
    { ids, owners }: { readonly ids: readonly EntityId[]; readonly owners: readonly number[] },
    path: string,
    read: (id: EntityId, owner: Account, row: number) => Entry,
  ): Ledger<Entry> {
    const ownersPath = `${path}.owners`
    const entries = new Array<Entry>(ids.length)
    for (let row = 0; row < ids.length; row++) {
      entries[row] = read(ids[row] as EntityId, this.accountAt(owners, row, ownersPath), row)
    }
    return new Ledger(entries, (row) =>
      format.refuse(`${path}.ids.${row}`, 'an id that no earlier row has', ids[row]),
    )
  }
}
