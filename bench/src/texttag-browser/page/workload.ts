export const width = 1280
export const height = 720

/** A look that every contender can draw. */
export interface Kind {
  readonly color: number
  readonly fontSize: number
  /** In ms. It fades over the second half. */
  readonly lifetime: number
  /** Whether it pops in and then falls under gravity, rather than rising steadily. */
  readonly pops: boolean
}

export interface Spawn {
  readonly text: string
  readonly at: { x: number; y: number }
  /** An index into the workload's kinds. */
  readonly kind: number
}

const gain: Kind = { color: 0xffdc00, fontSize: 12, lifetime: 2000, pops: false }
const assorted: readonly Kind[] = [
  gain,
  { color: 0x00c850, fontSize: 12, lifetime: 3000, pops: false },
  { color: 0xff0000, fontSize: 16, lifetime: 5000, pops: false },
  { color: 0xffffff, fontSize: 20, lifetime: 1000, pops: true },
  { color: 0xff8030, fontSize: 16, lifetime: 600, pops: true },
]

const twoLifetimes: readonly Kind[] = [
  { ...gain, lifetime: 1500 },
  { ...gain, color: 0x00c850, lifetime: 2500 },
]

export const alphabet = '0123456789+'
const words = ['Промах', 'ضربة قاضية', '치명타', '🔥 x3', 'Critical strike!', 'चूक गया']

export const workloadNames = ['threeDigits', 'uniform', 'mixed', 'following', 'worldwide'] as const
export type WorkloadName = (typeof workloadNames)[number]

/** The same steady stream of labels for every contender, under a camera that pans. */
export class Workload {
  readonly size: number
  readonly kinds: readonly Kind[]
  readonly follows: boolean
  /** How many labels appear in each ms. */
  readonly perMs: number
  /** The world's point at the top left of the screen. */
  readonly scroll = { x: 0, y: 0 }
  readonly #spawns: readonly Spawn[]
  #now = 0
  #spawned = 0
  #seed = 1

  /** About `size` labels are alive at once. */
  constructor(name: WorkloadName, size: number) {
    this.size = size
    const kinds = { threeDigits: twoLifetimes, mixed: assorted, worldwide: assorted }
    this.kinds = name === 'uniform' || name === 'following' ? [gain] : kinds[name]
    this.follows = name === 'following'
    const lifetimes = this.kinds.reduce((sum, { lifetime }) => sum + lifetime, 0)
    this.perMs = (size * this.kinds.length) / lifetimes
    this.#spawns = Array.from({ length: this.follows ? size : 20_010 }, (_, i) => ({
      text: this.#text(name),
      at: { x: 40 + this.#below(width - 80), y: 140 + this.#below(height - 180) },
      kind: name === 'threeDigits' ? i % 2 : this.#below(this.kinds.length),
    }))
  }

  /** Moves the camera and any targets, and returns the labels that are due. This is not timed. */
  step(ms: number): Spawn[] {
    this.#now += ms
    this.scroll.x = 20 * Math.sin(this.#now / 900)
    this.scroll.y = 20 * Math.cos(this.#now / 700)
    if (this.follows) for (const { at } of this.#spawns) at.x += 0.1 * Math.cos(this.#now / 500)
    const due: Spawn[] = []
    while (this.#spawned < this.#now * this.perMs) {
      due.push(this.#spawns[this.#spawned++ % this.#spawns.length] as Spawn)
    }
    return due
  }

  #text(name: WorkloadName): string {
    if (name === 'threeDigits') return `${100 + this.#below(900)}`
    return name === 'worldwide' ? this.#word() : this.#number()
  }

  /** One to four characters. */
  #number(): string {
    const digits = `${1 + this.#below(10 ** (1 + this.#below(3)) - 1)}`
    return this.#below(2) === 0 ? digits : `+${digits}`
  }

  #word(): string {
    const ideographs = [0, 0, 0].map(() => 0x4e00 + this.#below(1000))
    return words[this.#below(words.length * 2)] ?? String.fromCharCode(...ideographs)
  }

  #below(limit: number): number {
    this.#seed = (this.#seed * 48_271) % 2_147_483_647
    return Math.floor((this.#seed / 2_147_483_647) * limit)
  }
}
