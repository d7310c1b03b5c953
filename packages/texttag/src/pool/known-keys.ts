import type { KnownKeys } from '@rtskit/common/checks'
import type { Label } from '../style/types'
import type { LabelChanges, SpawnOptions, TextTagsOptions } from './types'

// The keys of the pool's arguments. They are used to catch spelling mistakes.

export const poolOptionKeys: KnownKeys<TextTagsOptions> = {
  capacity: 'number',
  seed: 'number',
  reducedMotion: 'boolean',
  onceWindow: 'number',
}

export const labelKeys: KnownKeys<Label> = {
  text: ['string', 'number'],
  at: 'object',
  style: 'object',
}

export const spawnOptionKeys: KnownKeys<SpawnOptions> = {
  follow: 'boolean',
  lift: 'object',
  merge: ['string', 'number', 'object'],
  mergeWindow: 'number',
  stack: ['string', 'number', 'object'],
  scale: 'number',
  angle: 'number',
  once: ['string', 'number'],
  format: 'function',
  drift: 'object',
}

/** `combatText` passes a whole label as the options. Its own keys are skipped, and never suggested. */
export const spawnArgumentKeys: KnownKeys<SpawnOptions & Label> = {
  ...spawnOptionKeys,
  text: [],
  at: [],
  style: [],
}

export const labelChangeKeys: KnownKeys<LabelChanges> = {
  text: ['string', 'number'],
  at: 'object',
  style: 'object',
  age: 'number',
  paused: 'boolean',
  follow: 'boolean',
  lift: 'object',
}
