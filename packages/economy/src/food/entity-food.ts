import type { EntityId } from '@rtskit/common/host'
import type { Account } from '../accounts/account'
import { type LedgerEntry, storedId } from '../accounts/ledger'

/** The food that one entity uses and makes, as the ledger keeps it. */
export interface EntityFood extends LedgerEntry {
  owner: Account
  used: number
  made: number
}

export function entityFood(id: EntityId, owner: Account, used: number, made: number): EntityFood {
  return { id: storedId(id), cleared: false, owner, used, made }
}

export function addToOwner({ owner, used, made }: EntityFood): void {
  owner.food.usedByEntities += used
  owner.food.madeByEntities += made
}

export function subtractFromOwner({ owner, used, made }: EntityFood): void {
  owner.food.usedByEntities -= used
  owner.food.madeByEntities -= made
}
