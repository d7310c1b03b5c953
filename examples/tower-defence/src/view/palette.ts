import type { Resource, TowerType } from '../rules/towers'
import type { Breed } from '../rules/waves'

/** For labels and the countdown. */
export const font = 'system-ui, sans-serif'

/** The colours of gains. The stylesheet has the same ones. */
export const resourceColors: Record<Resource, string> = { amber: '#ffc24b', sparks: '#7fe3ff' }

/** The colour of each tower and its shots. */
export const towerColors: Record<TowerType, number> = {
  thorn: 0x8fdc6a,
  briar: 0xff7d9c,
  puffball: 0xf3e3c3,
  starcap: 0xa98bff,
}

/** Each breed's shell, with its size in world units. */
export const shells: Record<Breed['name'], { color: number; radius: number }> = {
  weevil: { color: 0xe2583e, radius: 11 },
  skitter: { color: 0x3fd0c9, radius: 8 },
  stag: { color: 0x5b7fe8, radius: 19 },
}
