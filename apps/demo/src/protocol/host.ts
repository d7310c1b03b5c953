import type { ClientMessage } from './commands'
import type { ServerMessage } from './messages'
import type { Viewpoint } from './viewpoint'

/** Where the page will keep a save. The autosave is the one that Continue opens. */
export type SaveSlot = 'browser' | 'file' | 'autosave'

/** A war3mapMisc.txt or a map. */
export interface RulesFile {
  readonly name: string
  readonly bytes: Uint8Array
}

/** Requests that only a single player, whose match runs in a worker, may make. */
export type HostRequest =
  /** A new match, waiting at speed 0. It keeps the rules of the match before it. */
  | { readonly kind: 'start'; readonly seed: number }
  /** Game seconds to each real second, from 0 (paused) to 32. */
  | { readonly kind: 'speed'; readonly speed: number }
  | { readonly kind: 'foodLimits'; readonly enabled: boolean }
  | { readonly kind: 'save'; readonly slot: SaveSlot; readonly viewpoint?: Viewpoint }
  /** Prepares a saved match. */
  | { readonly kind: 'load'; readonly save: string }
  /** Prepares a new match under the rules of a file. */
  | { readonly kind: 'rules'; readonly file: RulesFile }
  /** Replaces the running match with the prepared one, which waits at speed 0. */
  | { readonly kind: 'open' }

export type HostReply =
  /** `save` is JSON text. */
  | { readonly kind: 'saved'; readonly slot: SaveSlot; readonly save: string }
  /** A match is ready to open. `rules` names its rules file, and is absent for a save. */
  | {
      readonly kind: 'prepared'
      readonly rules?: string
      readonly viewpoint?: Viewpoint
    }
  /** A save or a file was refused. The running match goes on. */
  | { readonly kind: 'refused'; readonly message: string }

export type ToWorker = ClientMessage | HostRequest
export type FromWorker = ServerMessage | HostReply

/** Whether a message from the worker is about the match, and not a reply from its host. */
export function isServerMessage(message: FromWorker): message is ServerMessage {
  return message.kind === 'welcome' || message.kind === 'frame'
}
