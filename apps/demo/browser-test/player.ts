import { expect, type Page } from '@playwright/test'
import { decodeLabel } from '@rtskit/texttag/wire'
import { Camera } from '../src/client/world/camera'
import type { EntityView } from '../src/protocol/entities'
import { labelTable } from '../src/protocol/labels'
import type { Effect, Frame, Hud } from '../src/protocol/messages'
import { Mirror } from '../src/protocol/mirror'
import { mapSize, type Point, stepMs } from '../src/protocol/space'
import { saveMatch } from '../src/sim/files/save'
import { playUntil } from '../src/sim/match'
import type { World } from '../src/sim/world'
import { allowTime, overhear } from './probes'

/**
 * Plays with the mouse and the keyboard, and knows only what the page is told. The worker's
 * clock moves only during `play`, so a slow machine plays the same game as a quick one.
 */
export class Player {
  readonly page: Page
  mirror: Mirror
  /** Since the last `play` began. */
  labels: ReturnType<typeof decodeLabel>[] = []
  effects: Effect[] = []
  /** It matches the page's camera as long as only `lookAt` moves the view. */
  readonly camera = new Camera()

  constructor(page: Page) {
    this.page = page
  }

  get hud(): Hud {
    return this.mirror.hud as Hud
  }

  async open(url: string) {
    await this.page.addInitScript(overhear)
    await this.page.goto(url)
    const { width, height } = this.page.viewportSize()
    this.camera.resize(width, height)
    await this.button('Begin').waitFor()
    await this.catchUp()
  }

  /** Closes the briefing, pauses, and sets the speed. */
  async begin(speed = 16) {
    await this.button('Begin').waitFor()
    await this.#allowTime(0)
    await this.button('Begin').click()
    await this.press('p')
    await this.#speedUp(speed)
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true })
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key)
  }

  async catchUp() {
    for (const message of JSON.parse(await this.page.evaluate('JSON.stringify(heard.splice(0))'))) {
      if (message.kind === 'welcome') this.mirror = new Mirror(message)
      if (message.kind === 'frame') this.#apply(message)
    }
  }

  /** Waits, paused, for the worker's answer to some input. */
  async until(test: () => unknown) {
    const check = () => this.catchUp().then(test)
    await expect
      .poll(check, { intervals: [20], timeout: 30_000, message: String(test) })
      .toBeTruthy()
  }

  /** Resumes, and pauses again after the given game time or at the end of the match. */
  async play(seconds: number) {
    await this.catchUp()
    this.labels = []
    this.effects = []
    await this.press('p')
    const speed = await this.page.evaluate(
      async (tick) => {
        window.pauseAt = tick
        await window.answered()
        return Number.parseFloat(document.querySelector('[aria-label=Speed]').textContent)
      },
      this.mirror.tick + (seconds * 1000) / stepMs,
    )
    await this.#allowTime((seconds * 1000) / speed)
    await this.page.waitForFunction('!pauseAt', null, { polling: 20 })
    await this.settle()
  }

  /** Waits until the worker has received all input so far, and the page has drawn a frame. */
  async settle() {
    await this.page.evaluate(() => window.answered().then(() => new Promise(requestAnimationFrame)))
    await this.catchUp()
  }

  /** Lets the animation run for some ms, even if its frames come slowly. */
  async playFrames(ms: number) {
    await this.page.evaluate(async (ms) => {
      const start = await new Promise(requestAnimationFrame)
      togglePause()
      while ((await new Promise(requestAnimationFrame)) < start + ms);
      togglePause()
    }, ms)
    await this.settle()
  }

  async playUntil(test: () => unknown, step = 2) {
    while (!test()) {
      expect(this.hud.outcome, `The match ended before ${test}`).toBeNull()
      await this.play(step)
    }
  }

  all(type: string): EntityView[] {
    return [...this.mirror.entities.values()].filter((one) => this.mirror.typeOf(one).id === type)
  }

  own(type: string): EntityView[] {
    return this.all(type).filter(({ owner }) => owner === this.mirror.welcome.player)
  }

  async clickMinimap({ x, y }: Point, button: 'left' | 'right' = 'left') {
    const box = await this.page.getByLabel('Minimap').boundingBox()
    const [across, up] = [x / mapSize, y / mapSize]
    await this.page.mouse.click(box.x + across * box.width, box.y + (1 - up) * box.height, {
      button,
    })
  }

  async lookAt(place: Point) {
    await this.clickMinimap(place)
    this.camera.lookAt(place)
  }

  /** Clicks a place that is in view, or what stands `z` above it. */
  async click(place: Point, z = 0, button: 'left' | 'right' = 'left') {
    const { x, y } = this.camera.toScreen(place, z)
    await this.page.mouse.click(x, y, { button })
  }

  async rightClick(place: Point, z = 20) {
    await this.lookAt(place)
    await this.click(place, z, 'right')
  }

  /** Drags a box around a place. */
  async box(place: Point, pixels: number) {
    await this.lookAt(place)
    const { x, y } = this.camera.toScreen(place, 20)
    await this.page.mouse.move(x - pixels, y - pixels)
    await this.page.mouse.down()
    await this.page.mouse.move(x + pixels, y + pixels)
    await this.page.mouse.up()
  }

  /** Clicks a building's roof, above any unit in front of it, and waits for its card. */
  async selectBuilding(building: EntityView) {
    await this.lookAt(building)
    await this.click(building, 50)
    await this.until(() => this.hud.card?.entity === building.id)
  }

  /** Selects any settler who is in the open. Others very close to it may be selected too. */
  async selectSettler() {
    const settlers = this.own('sett').filter(({ activity }) => activity !== 'inside')
    await this.box(settlers.find(({ activity }) => activity === 'work') ?? settlers[0], 5)
    await this.until(() => this.own('sett').some(({ id }) => id === this.hud.card?.entity))
  }

  /** Presses the hotkey for something on the command card. */
  async order(type: string) {
    await this.press(this.hud.card.buttons.find((button) => button.type === type).hotkey)
  }

  /** Orders the selected settler to build something. */
  async place(type: string, place: Point) {
    await this.lookAt(place)
    await this.order(type)
    await this.click(place)
  }

  /** Drops files on the page, as from the desktop. */
  async drop(files: Record<string, string | Uint8Array>) {
    const dataTransfer = await this.page.evaluateHandle(
      (files) => {
        const transfer = new DataTransfer()
        for (const [name, bytes] of files)
          transfer.items.add(new File([new Uint8Array(bytes)], name))
        return transfer
      },
      Object.entries(files).map(([name, content]) => [name, [...Buffer.from(content)]]),
    )
    await this.page.dispatchEvent('body', 'drop', { dataTransfer })
  }

  /** Loads a match that a test has arranged. It waits, paused, at the given speed. */
  async load(world: World, speed = 16) {
    await this.#allowTime(0)
    playUntil(world, Math.max(world.tick, 20))
    await this.drop({ 'arranged.json': saveMatch(world) })
    await this.button('Resume').waitFor()
    await this.#speedUp(speed)
  }

  async #speedUp(speed: number) {
    for (let now = 1; now < speed; now *= 2) await this.press('+')
    await this.settle()
  }

  #allowTime(ms: number) {
    return this.page.workers()[0].evaluate(allowTime, ms)
  }

  #apply(frame: Frame) {
    this.mirror.apply(frame)
    this.effects.push(...(frame.effects ?? []))
    if (!frame.labels) return
    const table = labelTable(this.mirror.welcome.ruleset)
    this.labels.push(...frame.labels.map((bytes) => decodeLabel(new Uint8Array(bytes), table)))
  }
}
