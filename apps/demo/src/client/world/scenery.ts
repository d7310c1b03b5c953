import type { Mirror } from '../../protocol/mirror'
import { Ground, tileCenter } from '../../protocol/space'
import { mix, rgb } from '../rgb'
import type { Camera } from './camera'
import type { Figures, Pose } from './figures'
import { drift, scatter } from './noise'

interface Prop extends Pose {
  readonly tile: number
  readonly model: string
}

/** Each copy gets a colour between the two colours of its model. */
const shades = {
  'land:pine': ['#2f8058', '#58a860'],
  'land:oak': ['#5aa346', '#c2b548'],
  'land:boulder': ['#7d8496', '#aaa9ac'],
  'land:tuft': ['#5fa04c', '#a8c864'],
  'land:flowers': ['#fff6dc', '#f2a6d0'],
} as const

function modelFor(ground: string, tile: number): keyof typeof shades | undefined {
  const { x, y } = tileCenter(tile)
  const chance = scatter(tile, 1)
  if (ground === Ground.tree) return drift(x, y, 400) + chance > 1.2 ? 'land:oak' : 'land:pine'
  if (ground === Ground.rock) return 'land:boulder'
  if (ground !== Ground.grass || chance > 0.24) return undefined
  return chance < 0.06 ? 'land:flowers' : 'land:tuft'
}

/** Trees, rocks and plants. */
export class Scenery {
  readonly #mirror: Mirror
  readonly #props: Prop[]

  constructor(mirror: Mirror) {
    this.#mirror = mirror
    this.#props = [...mirror.welcome.ground].flatMap((ground, tile) => {
      const model = modelFor(ground, tile)
      if (!model) return []
      const { x, y } = tileCenter(tile)
      const [from, to] = shades[model]
      return {
        tile,
        model,
        x: x + (scatter(tile, 2) - 0.5) * 22,
        y: y + (scatter(tile, 3) - 0.5) * 22,
        heading: scatter(tile, 4) * 2 * Math.PI,
        scale: 0.78 + scatter(tile, 5) * 0.32,
        color: mix(rgb(from), rgb(to), scatter(tile, 6)),
      }
    })
  }

  draw(figures: Figures, camera: Camera): void {
    const { ground, welcome } = this.#mirror
    for (const prop of this.#props) {
      if (!camera.sees(prop)) continue
      figures.draw(
        ground[prop.tile] === welcome.ground[prop.tile] ? prop.model : 'land:stump',
        prop,
      )
    }
  }
}
