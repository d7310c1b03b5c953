/**
 * The resource bar's texts, colours and tooltips, as plain data for any renderer.
 *
 * @module economy/hud
 */
export type { Color, TextRun } from '@rtskit/common'
export { type BarItem, type ResourceBar, resourceBar, type Tooltip } from './resource-bar'
export { resourceBarKeys, type Strings } from './strings'
