import type { Room } from 'colyseus.js'
import { channel, type FromRoom, type ToRoom } from '../../protocol/lobby'
import { Mirror } from '../../protocol/mirror'

/** A client that decodes everything it receives, and clicks as often as a busy player. */
export class Bot {
  /** WebSocket payload received. */
  bytes = 0
  dropped = false
  readonly #room: Room
  #mirror: Mirror | undefined
  #clicks = 0

  constructor(room: Room) {
    this.#room = room
    const { ws } = room.connection.transport as unknown as { ws: WebSocket }
    ws.addEventListener('message', ({ data }: MessageEvent<ArrayBuffer>) => {
      this.bytes += data.byteLength
    })
    room.onLeave(() => {
      this.dropped = true
    })
    room.onMessage(channel, (message: FromRoom) => {
      if (message.kind === 'welcome') this.#mirror = new Mirror(message)
      if (message.kind === 'frame') this.#mirror?.apply(message)
    })
  }

  send(message: ToRoom): void {
    this.#room.send(channel, message)
  }

  /** Selects one of its own entities, and sends a soldier to where that entity stands. */
  click(): void {
    const mirror = this.#mirror
    if (!mirror) return
    const owned = [...mirror.entities.values()].filter((e) => e.owner === mirror.welcome.player)
    const chosen = owned[this.#clicks++ % owned.length]
    if (!chosen) return
    this.send({ kind: 'focus', entity: chosen.id })
    const soldier = owned.findLast(
      (e) => mirror.typeOf(e).kind === 'unit' && !mirror.typeOf(e).gathers,
    )
    if (soldier)
      this.send({ kind: 'attack', units: [soldier.id], at: { x: chosen.x, y: chosen.y } })
  }
}
