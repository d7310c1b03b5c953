import type { EntityId } from '@rtskit/common/host'
import type { Cost } from '../catalog/definitions'
import { fingerprintOf } from '../catalog/fingerprint'
import { researchKey } from '../entities/outputs'
import type { Setup } from '../options/read-setup'
import { sharedQueuesOf } from '../queues/shared-queue'
import { createState, listKeys, type ProductionState } from '../state/create-state'
import type { OwnedEntry } from '../treasury/ledger'
import { format } from './format'
import { loadEntities } from './load-entities'
import { loadJobDetails } from './load-job-details'
import { loadJobs } from './load-jobs'
import { loadModifiers, loadPlayers } from './load-players'
import { loadProgress, loadQueues } from './load-queues'
import { Loading } from './loading'

/** Hands over the old views, so that a view whose content is the same stays the same object. */
function keepViews(previous: ProductionState, loading: Loading): void {
  const shared = previous.players.sorted().flatMap(sharedQueuesOf)
  for (const holders of [previous.entities.values(), shared]) {
    for (const { id, view } of holders) {
      const holder = view && loading.holder(id)
      if (holder) holder.view = view
    }
  }
}

/** Whether any key differs from the one that its entity, job or research would be given now. */
function hasRenamedKeys({ keys, snapshot, setup }: Loading): boolean {
  const { players, types, keys: saved } = snapshot.researchKeys
  const { renamed } = setup.tree
  return (
    keys.size > 0 ||
    saved.some(
      (key, row) =>
        key !== researchKey(players[row] as number, types[row] as string) ||
        renamed.has(types[row] as string),
    )
  )
}

/** Returns the state that replaces `previous`. If the snapshot is refused, nothing has changed. */
export function load(input: unknown, setup: Setup, previous: ProductionState): ProductionState {
  const snapshot = format.read(input)
  const state = createState(setup)
  const loading = new Loading(snapshot, state, setup)
  state.clock.load(snapshot.clock)
  state.treasuryClock.offset = snapshot.treasuryOffset ?? undefined
  state.ids.load(snapshot.lastId)
  state.scheduler.lastTicket = snapshot.lastTicket
  state.patch.isPending = snapshot.catalog !== fingerprintOf(setup.tree)
  loadEntities(loading)
  loadPlayers(loading)
  const queues = loadQueues(loading)
  loadJobs(loading)
  loadJobDetails(loading)
  loadProgress(loading, queues)
  loadModifiers(loading)
  const { unsent, owed, unended } = snapshot
  const owedCosts = owed.costs.map((place, row) => loading.cost('owed', 'costs', row, place))
  const entries = unsent.entries.map((entry, row) =>
    format.copyJson(entry, () => `unsent.entries.${row}`),
  )

  // Nothing can fail from here on.
  keepViews(previous, loading)
  previous.money.close()
  setup.sharing.follow(() => listKeys(state), hasRenamedKeys(loading))
  for (const ledger of setup.treasury.ledgers) {
    ledger.unsent.clear()
    unsent.ledgers.forEach((name, row) => {
      if (name === ledger.name)
        ledger.unsent.set(
          unsent.keys[row] as EntityId,
          (entries[row] as OwnedEntry | null) ?? undefined,
        )
    })
    if (ledger.name !== 'food')
      for (const key of loading.unusedKeys) ledger.unsent.set(key, undefined)
  }
  const { debts } = setup.treasury
  debts.owed.clear()
  debts.unended.clear()
  for (const [row, player] of owed.players.entries()) debts.owe(player, owedCosts[row] as Cost)
  for (const [row, key] of unended.keys.entries())
    debts.unended.set(key, unended.shares[row] as number)
  return state
}
