import { type TextStyle, TextTags } from '@rtskit/texttag'
import { addTextTags } from '@rtskit/texttag/phaser'
import { combat, gold } from '@rtskit/texttag/presets'
import type { Scene } from 'phaser'
import type { Defence, Shot } from '../rules/defence'
import { towers } from '../rules/towers'
import { font, resourceColors } from './palette'
import { onScreen } from './screen'

const rising: TextStyle = { ...gold, font, fontSize: 19, outline: { width: 2 } }
const styles = {
  amber: { ...rising, color: resourceColors.amber },
  // A stag drops both at one place, so sparks start higher.
  sparks: { ...rising, color: resourceColors.sparks, offset: { x: 0, y: 22 } },
}
const damage: TextStyle = { ...combat, font, fontSize: 13, offset: { x: 0, y: 30 } }

/** Bounty labels and damage numbers. */
export class Labels {
  readonly #tags = new TextTags()

  constructor(scene: Scene, { economy }: Defence) {
    const labels = addTextTags(scene, this.#tags)
    // A small screen shrinks the canvas, so the text grows to stay readable.
    const fit = (): void => {
      labels.textScale = Math.min(3, Math.max(1, 0.85 * scene.scale.displayScale.x))
    }
    scene.scale.on('resize', fit)
    fit()
    economy.on('gain', ({ resource, amount, at }) => {
      if (!at) return
      // Kills that are close together add up in one label. Separate labels would cover each other.
      const merge = `${resource} ${Math.round(at.x / 140)} ${Math.round(at.y / 140)}`
      this.#tags.spawn(amount, onScreen(at), styles[resource], {
        merge,
        format: (total) => `+${total}`,
      })
    })
  }

  /** Stacks the damage over each beetle that survived a shot. The rest show their bounty. */
  showDamage({ type, victims }: Shot): void {
    for (const beetle of victims) {
      if (beetle.health <= 0) continue
      this.#tags.spawn(towers[type].damage, onScreen(beetle), damage, { stack: beetle })
    }
  }

  /** Call it before the game advances, so that a slow frame does not age the labels made in it. */
  advance(ms: number): void {
    this.#tags.advance(ms)
  }
}
