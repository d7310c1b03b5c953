import type { TimerDialogs } from '@rtskit/timer-dialog'
import { drawPanel, layoutTimerDialogs, measureWith } from '@rtskit/timer-dialog/hud'
import type * as Phaser from 'phaser'
import { keeper } from '../rules/defence'
import { garden } from '../rules/garden'
import { font } from './palette'
import { screenSize } from './screen'

const theme = { font, scale: 1.9, top: 0.01, backgroundColor: '#0c1517dd' }

/** Shows the wave countdown, on a texture that is repainted when the dialogs change. */
export function addCountdown(scene: Phaser.Scene, dialogs: TimerDialogs): void {
  const texture = scene.textures.createCanvas('countdown', garden.width, 120)
  if (!texture) throw new Error('The countdown was added twice')
  const measure = measureWith(texture.context)
  const paint = (): void => {
    const options = {
      measure,
      screen: { ...garden, width: screenSize().width },
      theme,
      // The canvas may be shown at half its size.
      minFontSize: 12 * scene.scale.displayScale.x,
    }
    texture.clear()
    drawPanel(texture.context, layoutTimerDialogs(dialogs.view(keeper), options))
    texture.refresh()
  }
  dialogs.on('change', paint)
  scene.scale.on('resize', paint)
  paint()
  scene.add.image(0, 0, texture).setOrigin(0)
}
