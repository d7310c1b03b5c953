import type { KnownKeys } from '@rtskit/common/checks'
import type { Cone, Icon, Outline, Pose, ScreenVector, Shadow, TextStyle } from './types'

// The keys of a style and its parts. They are used to catch spelling mistakes.

export const styleKeys: KnownKeys<TextStyle> = {
  color: ['string', 'array'],
  font: 'string',
  fontSize: 'number',
  fontWeight: 'number',
  lifetime: 'number',
  fadeStart: 'number',
  permanent: 'boolean',
  velocity: 'object',
  cone: ['object', 'boolean'],
  gravity: 'object',
  offset: 'object',
  shadow: ['object', 'boolean'],
  outline: ['object', 'boolean'],
  icon: ['object', 'boolean'],
  animation: ['string', 'function'],
  markup: 'boolean',
}

export const vectorKeys: KnownKeys<ScreenVector> = { x: 'number', y: 'number' }

export const shadowKeys: KnownKeys<Shadow> = {
  color: ['string', 'array'],
  offset: 'object',
  blur: 'number',
}

export const outlineKeys: KnownKeys<Outline> = { color: ['string', 'array'], width: 'number' }

export const coneKeys: KnownKeys<Cone> = {
  halfAngle: 'number',
  minSpeed: 'number',
  maxSpeed: 'number',
}

export const iconKeys: KnownKeys<Icon> = { name: 'string', size: 'number', side: 'string' }

export const poseKeys: KnownKeys<Pose> = {
  scale: 'number',
  opacity: 'number',
  travel: 'number',
  x: 'number',
  y: 'number',
}
