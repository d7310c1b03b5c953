import type { EntityId } from '@rtskit/common/host'
import type { Treasury } from './treasury'

/** What the productions of one treasury know about each other. */
interface Sharing {
  /** How many productions have been made with this treasury. */
  count: number
  /** The only production so far. It records no keys until it has to share the treasury. */
  alone: SharedTreasury | undefined
  /** Which production uses each key, by its number. */
  readonly holders: Map<EntityId, number>
  /** Whether one of them is sending the `change` event of its restore. */
  isRestoring: boolean
}

/** Lists the keys that a production uses. */
type ListKeys = () => EntityId[]

let sharedByTreasury: WeakMap<object, Sharing> | undefined

/** Two treasuries that have the same `food` object count as one. */
function sharingOf(treasury: Treasury): Sharing {
  sharedByTreasury ??= new WeakMap()
  const food = treasury.food ?? treasury
  const shared = sharedByTreasury.get(food) ??
    sharedByTreasury.get(treasury) ?? {
      count: 0,
      alone: undefined,
      holders: new Map(),
      isRestoring: false,
    }
  sharedByTreasury.set(food, shared).set(treasury, shared)
  return shared
}

/**
 * Lets one production share its treasury with others. The treasury knows each entity by a key. The
 * key is the entity's id, unless another production already uses it. Then it is like `'job-1#2'`.
 */
export class SharedTreasury {
  readonly #shared: Sharing
  readonly #number: number
  #listKeys: ListKeys | undefined

  constructor(treasury: Treasury) {
    this.#shared = sharingOf(treasury)
    // Without a ledger, the treasury is never given a key.
    const { food, flow, storage, payments } = treasury
    this.#number = food || flow || storage || payments ? ++this.#shared.count : 1
    if (this.#number === 1) this.#shared.alone = this
    else this.#stopBeingAlone()
  }

  /** Reserves a key for a new entity, payment or research. */
  takeKey(id: EntityId): EntityId {
    if (!this.#isRecording()) return id
    const { holders } = this.#shared
    let key = id
    while (holders.has(key)) key = `${key}#${this.#number}`
    holders.set(key, this.#number)
    return key
  }

  /** Frees a key that is no longer used. */
  releaseKey(key: EntityId): void {
    const { holders } = this.#shared
    if (this.#isRecording() && holders.get(key) === this.#number) holders.delete(key)
  }

  /** Follows a new state, at the start and after a restore. Everything in it keeps its key. */
  follow(listKeys: ListKeys, hasRenamedKeys = false): void {
    if (this.#isRecording()) for (const key of this.#listKeys?.() ?? []) this.releaseKey(key)
    this.#listKeys = listKeys
    if (this.#isRecording()) this.#recordAll()
    else if (hasRenamedKeys) this.#stopBeingAlone()
  }

  /** Runs the listeners of a restore. Meanwhile, no production on this treasury can change. */
  whileRestoring(tell: () => void): void {
    const wasRestoring = this.#shared.isRestoring
    this.#shared.isRestoring = true
    try {
      tell()
    } finally {
      this.#shared.isRestoring = wasRestoring
    }
  }

  checkNoRestore(): void {
    if (!this.#shared.isRestoring) return
    throw new Error(
      'Cannot change production from the change event of another production that is being ' +
        'restored, because this one may not be restored yet. Make the change after the last restore',
    )
  }

  #isRecording(): boolean {
    return this.#shared.alone === undefined
  }

  #stopBeingAlone(): void {
    const { alone } = this.#shared
    this.#shared.alone = undefined
    if (alone) alone.#recordAll()
  }

  #recordAll(): void {
    for (const key of this.#listKeys?.() ?? []) this.#shared.holders.set(key, this.#number)
  }
}
