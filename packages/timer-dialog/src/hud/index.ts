/**
 * Lays out and paints countdown panels.
 *
 * @module timer-dialog/hud
 */
export {
  type DrawOptions,
  defaultTheme,
  drawPanel,
  type LayoutOptions,
  type Measure,
  measureWith,
  type Panel,
  type PanelBox,
  type PanelContext,
  type PanelIcon,
  type PanelText,
  type PanelTheme,
  type Rectangle,
  type ScreenSize,
} from '@rtskit/common/panel'
export { layoutTimerDialogs } from './layout'
