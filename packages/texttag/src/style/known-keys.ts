import type { KnownKeys } from '@rtskit/common/checks'
import type {
  Cone,
  DistanceScale,
  Icon,
  Outline,
  Pose,
  ScreenVector,
  Shadow,
  TextStyle,
} from './types'

// The keys of a style and its parts. They are used to catch spelling mistakes.

export const styleKeys: KnownKeys<TextStyle> = {
  color: ['string', 'number', 'array'],
  gradient: ['array', 'boolean'],
  font: 'string',
  fontSize: 'number',
  fontWeight: 'number',
  italic: 'boolean',
  align: 'string',
  distanceScale: ['object', 'boolean'],
  cull: 'string',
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
  color: ['string', 'number', 'array'],
  offset: 'object',
  blur: 'number',
}

export const outlineKeys: KnownKeys<Outline> = {
  color: ['string', 'number', 'array'],
  width: 'number',
}

export const coneKeys: KnownKeys<Cone> = {
  halfAngle: 'number',
  minSpeed: 'number',
  maxSpeed: 'number',
}

export const distanceScaleKeys: KnownKeys<DistanceScale> = {
  at: 'number',
  min: 'number',
  max: 'number',
}

export const iconKeys: KnownKeys<Icon> = { name: 'string', size: 'number', side: 'string' }

export const poseKeys: KnownKeys<Pose> = {
  scale: 'number',
  scaleX: 'number',
  scaleY: 'number',
  angle: 'number',
  flash: 'number',
  opacity: 'number',
  travel: 'number',
  x: 'number',
  y: 'number',
}
