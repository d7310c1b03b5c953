import type { KnownKeys } from '@rtskit/common/checks'
import type * as Api from './options'

// The keys of each options object, for finding misspelt ones.

export const productionKeys: KnownKeys<Api.ProductionOptions> = {
  treasury: 'object',
  catalog: 'object',
  rules: 'object',
  createId: 'function',
  canExit: 'function',
}

export const entityKeys: KnownKeys<Api.EntityOptions> = {
  owner: 'number',
  type: 'string',
  paid: 'object',
}

export const removeKeys: KnownKeys<Api.RemoveOptions> = { revivable: 'boolean' }

export const orderKeys: KnownKeys<Api.OrderOptions> = {
  id: ['string', 'number'],
  tag: ['string', 'number', 'boolean', 'array', 'object'],
}

export const constructKeys: KnownKeys<Api.ConstructOptions> = {
  id: orderKeys.id,
  tag: orderKeys.tag,
  builder: orderKeys.id,
}

export const reviveKeys: KnownKeys<Api.ReviveOptions> = { tag: orderKeys.tag, level: 'number' }
