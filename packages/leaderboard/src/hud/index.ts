/**
 * Lays out and paints a leaderboard's panel.
 *
 * @module leaderboard/hud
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
export { type LeaderboardLayoutOptions, layoutLeaderboard } from './layout'
