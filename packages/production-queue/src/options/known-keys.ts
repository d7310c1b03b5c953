import type { KnownKeys } from '@rtskit/common/checks'
import { effectKeys } from '../catalog/known-keys'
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

export const enqueueKeys: KnownKeys<Api.EnqueueOptions> = {
  count: 'number',
  price: 'object',
  id: ['string', 'number'],
  tag: ['string', 'number', 'boolean', 'array', 'object'],
}

export const constructKeys: KnownKeys<Api.ConstructOptions> = {
  id: enqueueKeys.id,
  tag: enqueueKeys.tag,
  price: 'object',
  builder: enqueueKeys.id,
}

export const reviveKeys: KnownKeys<Api.ReviveOptions> = {
  tag: enqueueKeys.tag,
  price: 'object',
  level: 'number',
}

export const modifierKeys: KnownKeys<Api.Modifier> = {
  ...effectKeys,
  owner: 'number',
  producer: enqueueKeys.id,
  duration: 'number',
}
