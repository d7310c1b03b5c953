import type { ClientMessage } from '../protocol/commands'
import type { HostReply, HostRequest } from '../protocol/host'
import type { SeatView } from '../protocol/lobby'
import type { ServerMessage } from '../protocol/messages'

/** The page's connection to a match, wherever the match runs. */
export interface Connection {
  send(message: ClientMessage): void
  /** Called once. The first message is a welcome, and another may come at any time. */
  listen(receive: (message: ServerMessage) => void): void
  /** Without it the page offers no pause, speed, restart, saves or rules. */
  readonly host?: Host
  readonly room?: SharedRoom
}

/** The other people in a match, who exist only in an online game. */
export interface SharedRoom {
  /** A component that calls this is drawn again when the answer changes. */
  presenceOf(player: number): SeatView['presence']
  /** Leaves a match that has ended, for the room's lobby. */
  playAgain(): void
}

/** Control of the match itself, which exists only in a single-player game. */
export interface Host {
  /** Starts a new match, which waits at speed 0. */
  restart(): void
  request(request: HostRequest): void
  /** Called once. */
  listen(receive: (reply: HostReply) => void): void
}
