import { Ground, mapSize, mapTiles, tileCenter, tileSize } from '../../protocol/space'
import { contextOf } from '../context-2d'
import type { Match } from '../match'
import { type Rgb, rgb } from '../rgb'
import type { Stage } from '../world/stage'
import { groundColor } from '../world/terrain'

export const minimapPixels = 256

const treeColor = rgb('#1f5238')

/** Paints the land, what is on it, recent news and the camera's view, in world units. */
export class MinimapPainter {
  readonly #context: CanvasRenderingContext2D
  readonly #match: Match
  readonly #stage: Stage
  readonly #colors: Rgb[]
  readonly #image = new ImageData(mapTiles, mapTiles)
  readonly #land = Object.assign(document.createElement('canvas'), {
    width: mapTiles,
    height: mapTiles,
  })

  constructor(canvas: HTMLCanvasElement, match: Match, stage: Stage) {
    const { ground } = match.welcome
    const scale = minimapPixels / mapSize
    this.#context = contextOf(canvas)
    this.#context.setTransform(scale, 0, 0, -scale, 0, minimapPixels)
    this.#match = match
    this.#stage = stage
    this.#colors = Array.from(ground, (_, tile) => {
      const { x, y } = tileCenter(tile)
      return groundColor(ground, x, y)
    })
  }

  paint(): void {
    this.#paintLand()
    this.#paintEntities()
    this.#paintNews()
    this.#paintView()
  }

  #paintLand(): void {
    const { ground } = this.#match.mirror
    const { texels } = this.#stage.lighting
    this.#colors.forEach((color, tile) => {
      const [red, green, blue] = ground[tile] === Ground.tree ? treeColor : color
      const light = 105 + (texels[tile * 4 + 3] as number) / 2
      this.#image.data.set([red * light, green * light, blue * light + 14, 255], tile * 4)
    })
    contextOf(this.#land).putImageData(this.#image, 0, 0)
    this.#context.drawImage(this.#land, 0, 0, mapSize, mapSize)
  }

  #paintEntities(): void {
    const context = this.#context
    const match = this.#match
    const selected = new Set(match.selection.value)
    context.strokeStyle = '#0b0f1e'
    context.lineWidth = 28
    for (const entity of match.mirror.entities.values()) {
      const { size, maxHealth } = match.mirror.typeOf(entity)
      const side = Math.max(size, match.isFriend(entity) ? 0.9 : 1.3) * tileSize
      const box = [entity.x - side / 2, entity.y - side / 2, side, side] as const
      const color = maxHealth > 0 ? match.player(entity.owner).color : '#d8b020'
      context.fillStyle = selected.has(entity.id) ? '#ffffff' : color
      if (size > 0) context.strokeRect(...box)
      context.fillRect(...box)
    }
  }

  #paintNews(): void {
    const context = this.#context
    context.strokeStyle = '#ff6a5a'
    context.lineWidth = 36
    for (const { at } of this.#match.notices.value) {
      if (!at) continue
      context.beginPath()
      context.arc(at.x, at.y, 420 - (performance.now() % 900) / 3, 0, 2 * Math.PI)
      context.stroke()
    }
  }

  #paintView(): void {
    const context = this.#context
    const { camera } = this.#stage
    const { x: width, y: height } = camera.screen
    context.strokeStyle = '#ffffffcc'
    context.lineWidth = 20
    context.beginPath()
    for (const [x, y] of [
      [0, 0],
      [width, 0],
      [width, height],
      [0, height],
    ] as const) {
      const corner = camera.toGround({ x, y })
      context.lineTo(corner.x, corner.y)
    }
    context.closePath()
    context.stroke()
  }
}
