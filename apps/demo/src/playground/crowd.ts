import { resolveStyle, type SpawnOptions, type TextStyle, type TextTags } from '@rtskit/texttag'
import type { Size } from './renderers'
import { countOf, type Settings, spawnRate, styleOf } from './settings'

const mostUnits = 4096
const warmUpSteps = 60
const goldenAngle = Math.PI * (3 - Math.sqrt(5))

const withSign = (amount: number): string => `+${amount}`

/** Invisible units that are spread evenly over a view. Labels keep rising from them. */
export class Crowd {
  readonly #tags: TextTags
  readonly #settings: Settings
  readonly #size: Size
  readonly #style: TextStyle
  readonly #rate: number
  readonly #units: { x: number; y: number }[]
  #owed = 0
  #spawned = 0

  /** Refills the pool as if it had been running for a while, so that a change shows at once. */
  constructor(tags: TextTags, settings: Settings, size: Size) {
    const count = countOf(settings)
    tags.clear()
    tags.reducedMotion = settings.reducedMotion
    this.#tags = tags
    this.#settings = settings
    this.#size = size
    this.#style = styleOf(settings)
    this.#rate = spawnRate(settings)
    // Labels merge only when a unit is hit again while its last label is still shown.
    const units = Math.min(mostUnits, settings.merge ? Math.ceil(count / 2) : count)
    this.#units = Array.from({ length: units }, () => ({ x: 0, y: 0 }))
    this.#place()
    const { permanent, lifetime } = resolveStyle(this.#style)
    if (permanent) for (let i = 0; i < count; i++) this.#spawn(i % units)
    else for (let i = 0; i < warmUpSteps; i++) this.advance(lifetime / warmUpSteps)
  }

  advance(ms: number): void {
    const tags = this.#tags
    const { follow, merge } = this.#settings
    const units = this.#units.length
    tags.advance(ms)
    if (follow) this.#place()
    for (this.#owed += ms * this.#rate; this.#owed > 0; this.#owed--) {
      // Stepping by a prime number keeps neighbours from being hit one after another.
      this.#spawn(merge ? Math.floor(tags.random() * units) : (this.#spawned++ * 7919) % units)
    }
  }

  /** The units form a spiral, which turns as the pool's time passes. */
  #place(): void {
    const { width, height } = this.#size
    this.#units.forEach((unit, i, { length }) => {
      const radius = Math.sqrt((i + 0.2) / length)
      const angle = i * goldenAngle + this.#tags.now / 4000
      unit.x = width * (0.5 + 0.44 * radius * Math.cos(angle))
      unit.y = height * (0.58 + 0.36 * radius * Math.sin(angle))
    })
  }

  #spawn(index: number): void {
    const { text, follow, merge, once, format, drift, lift } = this.#settings
    const unit = this.#units[index] as { x: number; y: number }
    const options: SpawnOptions = {
      follow,
      merge: merge ? index : undefined,
      once: once ? index : undefined,
      format: format ? withSign : undefined,
      drift: drift ? { x: (unit.x - this.#size.width / 2) / 4, y: 40 } : undefined,
      lift: lift ? { y: -lift } : undefined,
    }
    this.#tags.spawn(text || Math.ceil(this.#tags.random() * 99), unit, this.#style, options)
  }
}
