/**
 * Lays out and paints countdown panels.
 *
 * @module timer-dialog/hud
 */
export {
  type DefaultTheme,
  type DrawOptions,
  defaultTheme,
  drawPanel,
  type LayoutOptions,
  type Length,
  type Measure,
  measureWith,
  type Panel,
  type PanelBox,
  type PanelContext,
  type PanelIcon,
  type PanelText,
  type PanelTheme,
  type Placement,
  type Rectangle,
  type ScreenSize,
} from '@rtskit/common/panel'
export { layoutTimerDialogs } from './layout'
