import { batch, computed, effect, signal } from '@preact/signals'
import type { ClientMessage } from '../protocol/commands'
import type { ServerMessage, Welcome } from '../protocol/messages'
import type { Point } from '../protocol/space'
import type { Viewpoint } from '../protocol/viewpoint'
import type { Connection, Host, SharedRoom } from './connection'
import { Match } from './match'
import { Saves } from './saves'
import { soundFrame, soundMessages, soundOrder } from './sound/match-sounds'
import { Speaker } from './sound/speaker'
import type { Stage } from './world/stage'

const speeds = [0.5, 1, 2, 4, 8, 16]

/** A match that is older than this, in ms, is being rejoined or loaded, and needs no briefing. */
const briefingMs = 2000

/** What stays the same from match to match: the connection, the stage and the player's settings. */
export class Game {
  readonly stage: Stage
  readonly host: Host | undefined
  readonly room: SharedRoom | undefined
  readonly saves: Saves | undefined
  readonly speaker = new Speaker()
  readonly match = signal<Match | undefined>(undefined)
  readonly dialog = signal<'briefing' | 'menu' | 'outcome' | null>(null)
  readonly speed = signal(1)
  readonly paused = signal(false)
  readonly interfaceHidden = signal(false)
  readonly scoresShown = signal(false)
  /** While it is on, a tap counts as if Shift were held. */
  readonly queueing = signal(false)
  /** The corners of the box being dragged, in CSS pixels. */
  readonly dragBox = signal<readonly [Point, Point] | null>(null)
  /** Whether a dialog or a question is open. */
  readonly isCovered = computed(() => Boolean(this.dialog.value || this.saves?.question.value))
  /** How fast the match is running. A single-player match pauses while a dialog is open. */
  readonly pace = computed(() => {
    if (this.match.value?.hud.value.outcome) return 0
    if (!this.host) return 1
    return this.paused.value || this.isCovered.value ? 0 : this.speed.value
  })
  readonly #connection: Connection
  #welcome: Welcome | undefined

  constructor(connection: Connection, stage: Stage) {
    const { host } = connection
    this.#connection = connection
    this.stage = stage
    this.host = host
    this.room = connection.room
    this.saves = host && new Saves(host, this)
    // Each new match waits at speed 0, so send the speed even if it has not changed.
    effect(() => {
      if (this.match.value) host?.request({ kind: 'speed', speed: this.pace.value })
    })
    connection.listen((message) => batch(() => this.#receive(message)))
  }

  /** The player's control groups, selection and camera, as JSON data. */
  get viewpoint(): Viewpoint | undefined {
    const match = this.match.value
    const { focus, distance } = this.stage.camera
    if (!match) return undefined
    const groups = Object.fromEntries([...match.groups].map(([digit, ids]) => [digit, [...ids]]))
    return { groups, selection: [...match.selection.value], focus, distance }
  }

  /** Puts back a viewpoint of the same match. Units that have gone since then are left out. */
  resume({ groups, selection, focus, distance }: Viewpoint): void {
    const match = this.match.value
    const { camera } = this.stage
    if (!match) return
    for (const [digit, ids] of Object.entries(groups)) match.groups.set(digit, ids)
    match.select(match.find(selection))
    camera.zoom(distance / camera.distance)
    camera.lookAt(focus)
  }

  /** Moves up or down the list of speeds. */
  shiftSpeed(steps: number): void {
    this.speed.value = speeds[speeds.indexOf(this.speed.value) + steps] ?? this.speed.value
  }

  togglePause(): void {
    if (this.host) this.paused.value = !this.paused.value
  }

  #send(message: ClientMessage): void {
    this.#connection.send(message)
    soundOrder(this.speaker, message)
  }

  #receive(message: ServerMessage): void {
    if (message.kind === 'welcome') {
      this.#welcome = message
      return
    }
    if (this.#welcome) {
      this.#open(new Match(this.#welcome, message, (sent) => this.#send(sent)))
      this.#welcome = undefined
    } else if (this.match.value) {
      soundFrame(this.speaker, this.match.value, this.stage.camera, message)
      this.match.value.apply(message)
      this.stage.battlefield?.apply(message)
    }
    if (!message.hud?.outcome) return
    this.dialog.value = 'outcome'
    this.interfaceHidden.value = false
  }

  #open(match: Match): void {
    const isNew = match.mirror.now < briefingMs
    this.stage.show(match)
    this.match.value = match
    this.dialog.value = isNew ? 'briefing' : null
    this.speed.value = 1
    this.paused.value = !isNew && this.host !== undefined
    this.interfaceHidden.value = false
    this.queueing.value = false
    this.dragBox.value = null
    soundMessages(this.speaker, match)
    this.saves?.matchOpened()
  }
}
