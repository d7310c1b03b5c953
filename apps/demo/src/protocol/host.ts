import type { ClientMessage } from './commands'
import type { ServerMessage } from './messages'

/** Requests that only a single player, whose match runs in a worker, may make. */
export type HostRequest =
  /** A new match, waiting at speed 0. It keeps the rules of the last dropped file. */
  | { readonly kind: 'start'; readonly seed: number }
  /** Game seconds to each real second, from 0 (paused) to 32. */
  | { readonly kind: 'speed'; readonly speed: number }
  | { readonly kind: 'foodLimits'; readonly enabled: boolean }
  | { readonly kind: 'save' }
  /** The loaded match waits at speed 0. */
  | { readonly kind: 'load'; readonly save: string }
  /** A war3mapMisc.txt or a map. A new match starts with its rules, at speed 0. */
  | { readonly kind: 'rules'; readonly name: string; readonly bytes: Uint8Array }

export type HostReply =
  /** `save` is JSON text. */
  | { readonly kind: 'saved'; readonly save: string }
  /** A save or a file was refused. The running match goes on. */
  | { readonly kind: 'refused'; readonly message: string }

export type ToWorker = ClientMessage | HostRequest
export type FromWorker = ServerMessage | HostReply
