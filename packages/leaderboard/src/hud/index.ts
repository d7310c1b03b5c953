/**
 * Lays out and paints a leaderboard's panel.
 *
 * @module leaderboard/hud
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
export { type LeaderboardLayoutOptions, layoutLeaderboard } from './layout'
