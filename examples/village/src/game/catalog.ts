import { readCatalog, type SheetRow } from '@rtskit/ini-data/sheet'
import sheet from '../buildings.csv?raw'

/** What the village gathers and spends. */
export const resources = ['wood', 'stone', 'grain'] as const

/** The name of a resource. */
export type Resource = (typeof resources)[number]

/** Each building is a research, because a village has one of each and raises it level by level. */
export const buildings = readCatalog({ 'buildings.csv': sheet }, { resources }).research

/** The name to show for a building. */
export function nameOf(building: string): string {
  return buildings[building]?.name ?? building
}

/** The sheet's rows for a building, from level 1 up. */
export function levelsOf(building: string): SheetRow<Resource>[] {
  return buildings[building]?.levels ?? []
}
