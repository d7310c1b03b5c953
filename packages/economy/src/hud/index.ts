/**
 * The resource bar's texts, colours and tooltips, as plain data for any renderer.
 *
 * @module economy/hud
 */
export type { Color, TextRun } from '@rtskit/common/text'
export { resourceBar } from './resource-bar'
export { resourceBarKeys, type Strings } from './strings'
export type { BarItem, ResourceBar, ResourceItem, Tooltip } from './types'
