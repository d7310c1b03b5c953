import type { UnitDefinition } from '@rtskit/production-queue'

/** Every beetle drops amber. Only stags drop sparks. */
export const resources = ['amber', 'sparks'] as const
/** The name of a resource. */
export type Resource = (typeof resources)[number]

/** The name of a tower in the catalog. */
export type TowerType = 'thorn' | 'briar' | 'puffball' | 'starcap'

/** A catalog entry, with the fields that combat and the buttons need. */
export interface TowerDefinition extends UnitDefinition<Resource> {
  readonly name: string
  readonly damage: number
  /** In world units. */
  readonly range: number
  /** Beetles this near the target are hit too. */
  readonly splash: number
  /** Milliseconds between shots. */
  readonly reload: number
}

/** Thorns are quick and hit one beetle. Mushrooms are slow and hit a crowd. */
export const towers: Record<TowerType, TowerDefinition> = {
  thorn: {
    name: 'Thorn',
    cost: { amber: 40 },
    time: 1500,
    upgradesTo: ['briar'],
    damage: 8,
    range: 150,
    splash: 0,
    reload: 500,
  },
  briar: {
    name: 'Briar',
    cost: { amber: 60 },
    time: 2500,
    damage: 19,
    range: 175,
    splash: 0,
    reload: 450,
  },
  puffball: {
    name: 'Puffball',
    cost: { amber: 60 },
    time: 2000,
    upgradesTo: ['starcap'],
    damage: 22,
    range: 135,
    splash: 70,
    reload: 1100,
  },
  starcap: {
    name: 'Starcap',
    cost: { amber: 80, sparks: 1 },
    time: 3000,
    damage: 48,
    range: 160,
    splash: 80,
    reload: 1100,
  },
}
