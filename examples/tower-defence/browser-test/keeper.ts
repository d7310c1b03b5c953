import { expect, type Page } from '@playwright/test'
import { garden, plots } from '../src/rules/garden'

/** Plays the game through its page. */
export class Keeper {
  readonly errors = []
  readonly page: Page
  readonly hasTouch: boolean

  constructor(page: Page, hasTouch: boolean) {
    this.page = page
    this.hasTouch = hasTouch
    page.on('pageerror', (error) => this.errors.push(error))
    page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()))
  }

  /** The clock moves only when told to, so the machine's speed cannot change the game. */
  async open(url: string) {
    await this.page.clock.install({ time: 0 })
    await this.page.clock.pauseAt(3_600_000)
    await this.page.goto(url)
    await this.started()
  }

  frame(ms = 16) {
    return this.page.clock.fastForward(ms)
  }

  started() {
    return expect(async () => {
      await this.frame()
      expect(await this.page.locator('#lives').textContent()).toBe('10')
    }).toPass()
  }

  button(name: string) {
    return this.page.getByRole('button', { name })
  }

  /** Clicks or taps a place, and lets a frame pass. */
  async point(x: number, y: number) {
    await (this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y))
    await this.frame()
  }

  /** Each press is at the place where the button was at first. */
  async press(name: string, times = 1) {
    const { x, y, width, height } = await this.button(name).boundingBox()
    for (let done = 0; done < times; done++) await this.point(x + width / 2, y + height / 2)
  }

  /** `miss` is how far the pointer lands to the left of the plot, in CSS pixels. */
  async select(plot: number, miss = 0) {
    const { x, y, width, height } = await this.page.locator('canvas').first().boundingBox()
    const zoom = Math.max(width, height) / garden.width
    const at = plots[plot]
    const [across, down] = width > height ? [at.x, at.y] : [at.y, at.x]
    await this.point(x + across * zoom - miss, y + down * zoom)
  }

  /** Where the buttons and the garden are. */
  places() {
    return this.page
      .locator('footer button, main')
      .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()))
  }
}
