import type { Catalog } from '@rtskit/production-queue'
import {
  type Command as CardCommand,
  type CommandCard,
  CommandCards,
} from '@rtskit/production-queue/hud'
import type { Command } from '../../protocol/commands'
import type { Button, Card, Resource } from '../../protocol/messages'
import type { Blurb } from '../content'
import type { Entity } from '../entity'
import { fallenLevel } from '../mission/progress'
import { refusalText } from '../refusals'
import { isMine } from '../units/mines'
import type { World } from '../world'
import { keepIfEqual } from './keep-if-equal'
import { waypointsOf } from './labour'

type Offer = CardCommand<Resource, Catalog<Resource>, number>

const noButtons: readonly Button[] = []

function commandFor({ kind, type, hero }: Offer, producer: number): Command | null {
  if (kind === 'construct') return null
  if (hero !== undefined) return { kind: 'revive', producer, hero }
  return { kind: 'produce', producer, type }
}

function labelFor({ kind, level }: Offer, name: string): string {
  if (kind === 'revive') return `Revive ${name}`
  return kind === 'research' ? `${name} ${level}` : name
}

/** Turns production's command cards into buttons with words on them. */
export class Cards {
  readonly #world: World
  readonly #offers: CommandCards<Resource, Catalog<Resource>, number>
  readonly #buttons = new WeakMap<CommandCard<Resource>, readonly Button[]>()

  constructor(world: World) {
    this.#world = world
    this.#offers = new CommandCards(world.production, {
      levelOf: (hero) => fallenLevel(world, hero),
    })
  }

  /** Returns `previous` if nothing has changed. */
  view(viewer: number, entity: Entity, previous: Card | null | undefined): Card {
    const commands = this.#world.mayCommand(viewer, entity.owner)
    const buttons = commands ? this.#buttonsOf(entity) : noButtons
    const rally = (commands && entity.rally?.at) || null
    const waypoints = keepIfEqual(previous?.waypoints, commands ? waypointsOf(entity) : [])
    const gold = isMine(entity) ? entity.stock : null
    const same =
      previous?.entity === entity.id &&
      previous.buttons === buttons &&
      previous.rally === rally &&
      previous.waypoints === waypoints &&
      previous.gold === gold
    return same ? previous : { entity: entity.id, buttons, rally, waypoints, gold }
  }

  #buttonsOf({ id, type }: Entity): readonly Button[] {
    // Production still treats a levy as a settler, but a levy cannot build.
    const card = type.kind === 'building' || type.gathers ? this.#offers.view(id) : undefined
    if (!card) return noButtons
    const buttons =
      this.#buttons.get(card) ??
      card.commands.flatMap((offer, slot) => this.#button(offer, slot, id))
    this.#buttons.set(card, buttons)
    return buttons
  }

  #button(offer: Offer, slot: number, producer: number): Button | [] {
    const { type, state, food, verdict } = offer
    if (state === 'hidden') return []
    const { name, description, hotkey } = this.#world.content.blurbs.get(type) as Blurb
    return {
      type,
      slot,
      label: labelFor(offer, name),
      description,
      hotkey,
      cost: verdict.cost,
      food: offer.kind === 'upgrade' ? 0 : food,
      time: verdict.time,
      state,
      repeats: offer.kind === 'train' && !this.#world.type(type).hero,
      refusal: verdict.ok ? null : refusalText(this.#world, verdict),
      command: commandFor(offer, producer),
    }
  }
}
