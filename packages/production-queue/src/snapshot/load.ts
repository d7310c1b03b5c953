import type { Setup } from '../options/read-setup'
import { createState, type ProductionState } from '../state/create-state'
import { format } from './format'
import { loadEntities } from './load-entities'
import { loadJobs } from './load-jobs'
import { loadPlayers } from './load-players'
import { loadProgress, loadQueues } from './load-queues'
import { Loading } from './loading'
import { loadUnsentFood } from './unsent-food'

/** Hands over the old views, so that a view whose content is the same stays the same object. */
function keepViews(previous: ProductionState, { entities }: ProductionState): void {
  for (const { id, view } of previous.entities.values()) {
    const entity = view && entities.get(id)
    if (entity) entity.view = view
  }
}

/** Returns the state that replaces `previous`. If the snapshot is refused, nothing has changed. */
export function load(input: unknown, setup: Setup, previous: ProductionState): ProductionState {
  const snapshot = format.read(input)
  const state = createState(setup)
  const loading = new Loading(snapshot, state, setup.tree)
  state.clock.load(snapshot.clock)
  state.ids.load(snapshot.lastId)
  state.scheduler.lastTicket = snapshot.lastTicket
  loadEntities(loading)
  loadPlayers(loading)
  const queues = loadQueues(loading)
  loadJobs(loading)
  loadProgress(loading, queues)
  // Nothing can fail from here on.
  keepViews(previous, state)
  setup.sharing.follow(state.entities, snapshot.keys.ids.length > 0)
  setup.treasury.unsentFood = loadUnsentFood(snapshot.unsentFood)
  return state
}
