import { type Point, tileSize } from '../src/protocol/space'
import type { Player } from './player'

/** A place on the map, in tiles. */
export const tile = (x: number, y: number): Point => ({ x: x * tileSize, y: y * tileSize })

const spareMine = tile(13, 23)
const post = tile(24, 33.5)

const farms = [tile(17, 25), tile(28, 24), tile(28, 22), tile(30, 24), tile(30, 22), tile(28, 20)]
const towers = [19.5, 21.5, 17.5].flatMap((x) => [tile(x, 31.5), tile(x + 9, 28.5)])

/** They are ordered one after another, each as soon as there is money for it. */
const buildings: [type: string, place: Point][] = [
  ['farm', farms[0]],
  ['root', spareMine],
  ['barr', tile(24.5, 30.5)],
  ['farm', farms[1]],
  ['towr', towers[0]],
  ['farm', farms[2]],
  ['towr', towers[1]],
  ['barr', tile(24.5, 25.5)],
  ['farm', farms[3]],
  ['towr', towers[2]],
  ['farm', farms[4]],
  ['towr', towers[3]],
  ['farm', farms[5]],
  ['towr', towers[4]],
  ['towr', towers[5]],
]

/** A simple way to win: two mines, towers by the Beacon, and all spare gold spent on soldiers. */
export class Campaign {
  readonly #player: Player
  /** The digit of each producer's control group. */
  readonly #groups = new Map<number, number>()
  #built = 0

  constructor(player: Player) {
    this.#player = player
  }

  /** Plays until the match ends, or until its clock reaches the given number of seconds. */
  async play(seconds = Number.POSITIVE_INFINITY) {
    const player = this.#player
    while (!player.hud.outcome && player.mirror.now < seconds * 1000) {
      const gold = await this.#build(player.hud.resources.balances.gold)
      await this.#trainWorkers()
      await this.#trainSoldiers(gold)
      await player.play(this.#built < buildings.length ? 16 : 30)
    }
  }

  /** Returns the gold that is left. */
  async #build(gold: number) {
    const player = this.#player
    const [type, place] = buildings[this.#built] ?? []
    if (!type || player.own('sett').every(({ activity }) => activity === 'inside')) return gold
    if (player.own(type).some(({ x, y }) => x === place.x && y === place.y)) {
      this.#built++
      return this.#build(gold)
    }
    await player.selectSettler()
    const { state, cost } = player.hud.card.buttons.find((button) => button.type === type)
    if (state !== 'available') return gold
    await player.place(type, place)
    return gold - cost.gold
  }

  async #trainWorkers() {
    const player = this.#player
    const [hall] = [...player.own('hall'), ...player.own('keep')]
    if (!hall || player.mirror.queues.has(hall.id)) return
    const wantsMoths = player.own('root').length > 0 && player.own('glow').length < 5
    const settlers = 8 - player.own('sett').length
    if (player.mirror.now < 20_000 && settlers > 0) await this.#train(hall, 'sett', settlers)
    else if (wantsMoths) {
      await this.#train(hall, 'glow', 5 - player.own('glow').length)
      await player.rightClick(spareMine)
    }
  }

  async #trainSoldiers(gold: number) {
    const player = this.#player
    const yards = player.own('barr').filter(({ activity }) => activity !== 'site')
    for (const yard of yards) {
      const queued = player.mirror.queues.get(yard.id)?.items.length ?? 0
      const count = Math.min(3 - queued, Math.floor(gold / 120))
      if (count <= 0) continue
      const isNew = !this.#groups.has(yard.id)
      const spareLumber = player.hud.resources.balances.lumber > 130
      const archers = spareLumber && player.own('bowm').length < 2 * player.own('pike').length
      await this.#train(yard, archers ? 'bowm' : 'pike', count)
      if (isNew) await player.clickMinimap(post, 'right')
      gold -= count * 120
    }
  }

  async #train(producer, type: string, count: number) {
    const player = this.#player
    const group = this.#groups.get(producer.id)
    if (group) {
      await player.press(`Digit${group}`)
      await player.until(() => player.hud.card?.entity === producer.id)
    } else {
      await player.selectBuilding(producer)
      this.#groups.set(producer.id, this.#groups.size + 1)
      await player.press(`Shift+Digit${this.#groups.size}`)
    }
    for (let i = 0; i < count; i++) await player.order(type)
  }
}
