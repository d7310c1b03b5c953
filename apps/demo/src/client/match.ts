import { batch, type Signal, signal } from '@preact/signals'
import { type ClientMessage, maxGroupSize } from '../protocol/commands'
import type { EntityView, TypeView } from '../protocol/entities'
import type { Frame, Hud, PlayerView, Welcome } from '../protocol/messages'
import { Mirror } from '../protocol/mirror'
import type { Point } from '../protocol/space'

/** An order that is waiting for a click on the map. */
export type Aim = (
  | { readonly kind: 'attack' | 'rally' }
  | { readonly kind: 'build'; readonly type: TypeView; readonly builder: number }
) & {
  /** It has been given already, and lasts only while Shift is held. */
  readonly repeated?: boolean
}

export interface Notice {
  readonly text: string
  readonly at: Point | null
}

/** The shortest time between two warnings, in game time. */
const warningGapMs = 25_000

/** Everything that the page knows about one match. A new welcome message replaces all of it. */
export class Match {
  readonly welcome: Welcome
  readonly hud: Signal<Hud>
  /** The first is the one whose card is shown. */
  readonly selection = signal<readonly number[]>([])
  readonly groups = new Map<string, readonly number[]>()
  readonly aim = signal<Aim | null>(null)
  readonly error = signal<{ readonly text: string } | null>(null)
  readonly notices = signal<readonly Notice[]>([])
  /** Where the last news came from. */
  lastAlarm: Point | undefined
  /** It grows whenever time passes or the player gives a command. */
  changes = 0
  readonly #send: (message: ClientMessage) => void
  readonly #mirror: Mirror
  readonly #frames = signal(0)
  #quietUntil = 0

  constructor(welcome: Welcome, first: Frame, send: (message: ClientMessage) => void) {
    this.welcome = welcome
    this.#mirror = new Mirror(welcome)
    this.mirror.apply(first)
    this.#send = send
    this.hud = signal(this.mirror.hud as Hud)
  }

  /** A component that reads this is drawn again after each frame. */
  get mirror(): Mirror {
    void this.#frames.value
    return this.#mirror
  }

  get selected(): EntityView[] {
    return this.find(this.selection.value)
  }

  /** The part of the selection that takes the player's orders. */
  get commanded(): EntityView[] {
    return this.selected.filter((entity) => this.mayCommand(entity))
  }

  /** The entities with these ids that are still in view. */
  find(ids: readonly number[]): EntityView[] {
    return ids.flatMap((id) => this.mirror.entities.get(id) ?? [])
  }

  send(message: ClientMessage): void {
    if (message.kind !== 'focus') this.changes++
    this.#send(message)
  }

  apply(frame: Frame): void {
    if (frame.tick !== this.#mirror.tick) this.changes++
    batch(() => {
      this.mirror.apply(frame)
      this.hud.value = this.mirror.hud as Hud
      this.#frames.value++
      const { selected } = this
      if (selected.length < this.selection.value.length) this.select(selected)
      for (const effect of frame.effects ?? []) {
        if (effect.kind === 'error') this.refuse(effect.text)
        if (effect.kind === 'notice') this.announce(effect.text, effect.at)
      }
    })
  }

  select(entities: readonly EntityView[]): void {
    const ids = [...new Set(entities.map(({ id }) => id))].slice(0, maxGroupSize)
    if (ids[0] !== this.selection.value[0]) {
      this.send({ kind: 'focus', entity: ids[0] ?? null })
      this.aim.value = null
    }
    this.selection.value = ids
  }

  endRepeatedAim(): void {
    if (this.aim.value?.repeated) this.aim.value = null
  }

  /** Shows an error in place of the last. */
  refuse(text: string): void {
    const error = { text }
    this.error.value = error
    setTimeout(() => {
      if (this.error.value === error) this.error.value = null
    }, 4000)
  }

  announce(text: string, at: Point | null = null): void {
    const notice = { text, at }
    this.lastAlarm = at ?? this.lastAlarm
    const others = this.notices.value.filter((other) => other.text !== text)
    this.notices.value = [...others.slice(-3), notice]
    setTimeout(() => {
      this.notices.value = this.notices.value.filter((other) => other !== notice)
    }, 7000)
  }

  /** Warns about an attack on the player's own units or buildings that is out of view. */
  warnOfAttack(victim: EntityView): void {
    const { now } = this.mirror
    if (victim.owner !== this.welcome.player || now < this.#quietUntil) return
    this.#quietUntil = now + warningGapMs
    this.announce(`Your ${this.mirror.typeOf(victim).name} is under attack.`, victim)
  }

  player(number: number): PlayerView {
    return this.welcome.players.find(({ player }) => player === number) as PlayerView
  }

  isFriend({ owner }: EntityView): boolean {
    return this.player(owner).side === this.player(this.welcome.player).side
  }

  /** Only decides what the page offers. The match checks every command for itself. */
  mayCommand({ owner }: EntityView): boolean {
    if (owner === this.welcome.player) return true
    return this.hud.value.allies.some(({ player, resources }) => player === owner && resources)
  }

  /** The player's own units that pass a test. */
  ownUnits(test: (type: TypeView, unit: EntityView) => boolean): EntityView[] {
    return [...this.mirror.entities.values()].filter((entity) => {
      const type = this.mirror.typeOf(entity)
      return entity.owner === this.welcome.player && type.kind === 'unit' && test(type, entity)
    })
  }
}
