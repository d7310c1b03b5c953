import type { CDPSession, Page } from '@playwright/test'
import type { Point } from '../src/protocol/space'

/** Touches the screen. Each event carries its own time, so a slow machine changes no gesture. */
export class Fingers {
  readonly #session: CDPSession
  #seconds = Date.now() / 1000

  constructor(session: CDPSession) {
    this.#session = session
  }

  static async on(page: Page) {
    return new Fingers(await page.context().newCDPSession(page))
  }

  down(...points: Point[]) {
    return this.#send('touchStart', points, 1000)
  }

  move(points: Point[], afterMs = 50) {
    return this.#send('touchMove', points, afterMs)
  }

  up(afterMs = 50) {
    return this.#send('touchEnd', [], afterMs)
  }

  async tap(at: Point, times = 1) {
    for (let tap = 0; tap < times; tap++) {
      await this.#send('touchStart', [at], tap === 0 ? 1000 : 100)
      await this.up()
    }
  }

  async longPress(at: Point) {
    await this.down(at)
    await this.up(600)
  }

  #send(type: 'touchStart' | 'touchMove' | 'touchEnd', points: Point[], afterMs: number) {
    this.#seconds += afterMs / 1000
    const touchPoints = points.map(({ x, y }, id) => ({ x, y, id }))
    const timestamp = this.#seconds
    return this.#session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp })
  }
}
