import { ClockTimer } from '@colyseus/timer'

/** `@colyseus/timer` on game time, so that it need not read the system's clock. */
export class PeerClock extends ClockTimer {
  #time = 0

  constructor() {
    super()
    this.now = (): number => this.#time
    this.start()
  }

  advance(ms: number): void {
    this.#time += ms
    this.tick()
  }
}
