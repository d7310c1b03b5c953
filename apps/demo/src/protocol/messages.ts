import type { EconomyRules, EconomyView } from '@rtskit/economy'
import type { LeaderboardView } from '@rtskit/leaderboard'
import type { JobKind, QueueView } from '@rtskit/production-queue'
import type { TextStyle } from '@rtskit/texttag'
import type { TimerDialogView } from '@rtskit/timer-dialog'
import type { Command } from './commands'
import type { TypeView } from './entities'
import type { Point } from './space'

export type Resource = 'gold' | 'lumber'

export type { QueueView }

/** The part of the game that a dropped Warcraft file can change. */
export interface Ruleset {
  readonly economy: EconomyRules<Resource>
  /** Gain labels' styles, by the keys that `gainLabel` uses. */
  readonly styles: Readonly<Record<string, TextStyle>>
}

export interface PlayerView {
  readonly player: number
  /** A person types it, so show it only as text. */
  readonly name: string
  /** `'#rrggbb'`. */
  readonly color: string
  readonly side: 'vale' | 'gloom' | 'wilds'
  /** Whether this player is a defender with a base, not the Beacon's owner or an enemy. */
  readonly seated: boolean
  readonly computer: boolean
}

/** Opens a match for a client after it joins, reconnects, restarts or loads. A frame follows. */
export interface Welcome {
  readonly kind: 'welcome'
  /** The client's own player number. */
  readonly player: number
  readonly players: readonly PlayerView[]
  readonly ruleset: Ruleset
  /** The resource bar's text, by key. */
  readonly strings: Readonly<Record<string, string>>
  /** The share of a job's price that cancelling it gives back. */
  readonly refundRates: Readonly<Record<JobKind, number>>
  readonly types: readonly TypeView[]
  /** The display names of units and research, by id. */
  readonly names: Readonly<Record<string, string>>
  /** A `Ground` character for each tile, as the match began. */
  readonly ground: string
  /** Where the camera starts. */
  readonly home: Point
  /** Game time from the start to dawn, in ms. */
  readonly nightMs: number
}

/** A button that orders something with a price. */
export interface Button {
  /** A unit's or a research's id. */
  readonly type: string
  /** Its place on the card, from 0. It stays there when other buttons come and go. */
  readonly slot: number
  readonly label: string
  readonly description: string
  /** One capital letter. A, S and C are reserved for attack, stop and muster. */
  readonly hotkey: string
  readonly cost: Readonly<Partial<Record<Resource, number>>>
  readonly food: number
  /** In ms. */
  readonly time: number
  readonly state: 'available' | 'unaffordable' | 'disabled'
  /** Whether it can be ordered several times: by quick clicks, or as a batch. */
  readonly repeats: boolean
  /** Why it is unaffordable or disabled. */
  readonly refusal: string | null
  /**
   * The command that a click sends. A building has none: the player places it, and that sends
   * `build`.
   */
  readonly command: Command | null
}

/** Where an order leads: a place, or the id of an entity. */
export type Waypoint = Point | number

/** The details of the entity in focus. */
export interface Card {
  readonly entity: number
  /** Empty unless the viewer may command it. */
  readonly buttons: readonly Button[]
  readonly rally: Point | null
  /** One for each order, if the unit has several. */
  readonly waypoints: readonly Waypoint[]
  /** The gold that is left in a mine. */
  readonly gold: number | null
}

/** A building that a settler has been told to place. It is paid for when the settler arrives. */
export interface PlannedSite {
  readonly type: string
  readonly at: Point
  readonly owner: number
}

/** How busy the viewer's workers keep a mine. */
export interface MineView {
  readonly entity: number
  readonly workers: number
  /** How many workers keep it busy. Any more only wait. */
  readonly places: number
}

export interface AllyView {
  readonly player: number
  /** Whether the viewer has given this ally advanced control. */
  readonly granted: boolean
  /** Present while this ally has given the viewer advanced control. */
  readonly resources: EconomyView<Resource> | null
}

/** A player's gold during one period of the match. */
export interface IncomeSample {
  /** When the period ended, in ms of game time. */
  readonly time: number
  /** The gold mined in the period, and the part of it that upkeep took. */
  readonly mined: number
  readonly upkeep: number
  readonly foodUsed: number
  readonly tier: number
}

export interface Outcome {
  readonly result: 'victory' | 'defeat'
  readonly reason: string
  /** The viewer's own income. */
  readonly income: readonly IncomeSample[]
  readonly kills: number
}

/** The interface around the battlefield. Each part is sent only when it changes. */
export interface Hud {
  readonly resources: EconomyView<Resource>
  readonly allies: readonly AllyView[]
  readonly timers: readonly TimerDialogView[]
  readonly board: LeaderboardView | null
  readonly scores: LeaderboardView
  readonly card: Card | null
  readonly sites: readonly PlannedSite[]
  readonly mines: readonly MineView[]
  readonly foodLimits: boolean
  readonly outcome: Outcome | null
}

/** Something to show once. */
export type Effect =
  /**
   * A hit, or a missile if the attacker's type attacks from a distance. `label` is the index of its
   * damage number in the frame's labels.
   */
  | { readonly kind: 'strike'; readonly from: number; readonly to: number; readonly label: number }
  /** The entity was killed, and did not just go out of sight. The same frame removes it. */
  | { readonly kind: 'death'; readonly entity: number }
  /** The coins of a bounty. Only the killer receives this. */
  | { readonly kind: 'coins'; readonly at: Point }
  /** A message to show for a few seconds. It may have a place to mark on the minimap. */
  | { readonly kind: 'notice'; readonly text: string; readonly at: Point | null }
  /** Why a command was refused. It replaces the previous refusal. */
  | { readonly kind: 'error'; readonly text: string }

/** What has changed for one viewer. Parts that have not changed are left out. */
export interface Frame {
  kind: 'frame'
  /** Steps since the match began. */
  tick: number
  /** New and changed entities, for `fromRows`. */
  entities?: readonly number[]
  /** Entities that died or went out of sight. */
  gone?: readonly number[]
  /** Tiles whose trees have just been cut down. */
  felled?: readonly number[]
  /**
   * Queues and building sites that the viewer may command, by entity. One that has become idle is
   * null.
   */
  queues?: readonly (readonly [entity: number, view: QueueView | null])[]
  hud?: Partial<Hud>
  effects?: readonly Effect[]
  /** Floating text, for `decodeLabel` with `labelTable(ruleset)`. */
  labels?: readonly Uint8Array[]
}

/** What a client receives, from a worker or from a server. */
export type ServerMessage = Welcome | Frame
