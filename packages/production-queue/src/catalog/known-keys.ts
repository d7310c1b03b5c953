import type { KnownKeys } from '@rtskit/common/checks'
import type * as Types from './definitions'

// The keys of each part of a catalog, for finding misspelt ones.

export const priceKeys: KnownKeys<Types.Price> = { cost: 'object', time: 'number' }

export const catalogKeys: KnownKeys<Types.Catalog> = {
  units: 'object',
  research: 'object',
  groups: 'object',
  queues: 'object',
  renamed: 'object',
}

export const unitKeys: KnownKeys<Types.UnitDefinition> = {
  cost: 'object',
  time: 'number',
  name: 'string',
  foodUsed: 'number',
  foodMade: 'number',
  yields: 'object',
  stores: 'object',
  lanes: 'number',
  queueSize: 'number',
  makes: 'number',
  queue: 'string',
  waitsForRelease: 'boolean',
  trains: 'array',
  researches: 'array',
  upgradesTo: 'array',
  builds: 'array',
  revives: 'boolean',
  hero: 'boolean',
  limit: 'number',
  requires: 'array',
  requiresByCount: 'array',
}

export const upgradeKeys: KnownKeys<Types.UpgradeDefinition> = {
  cost: 'object',
  time: 'number',
  type: 'string',
}

export const researchKeys: KnownKeys<Types.ResearchDefinition> = { name: 'string', levels: 'array' }

export const levelKeys: KnownKeys<Types.ResearchLevel> = {
  cost: 'object',
  time: 'number',
  requires: 'array',
  yields: 'object',
  stores: 'object',
  effects: 'array',
}

export const effectKeys: KnownKeys<Types.Effect> = {
  types: 'array',
  speed: 'number',
  cost: ['number', 'object'],
  yields: ['number', 'object'],
}

export const queueKeys: KnownKeys<Types.QueueDefinition> = {
  lanes: 'number',
  queueSize: 'number',
  speeds: 'array',
}

export const groupKeys: KnownKeys<Types.GroupDefinition> = { types: 'array', limit: 'number' }

export const requirementKeys: KnownKeys<Types.CountedRequirement> = {
  type: 'string',
  count: 'number',
}
