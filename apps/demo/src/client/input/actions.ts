import type { TypeView } from '../../protocol/entities'
import type { Button } from '../../protocol/messages'
import type { Match } from '../match'

/** A button on the command card, which its hotkey also presses. */
export interface Action extends Pick<Button, 'label' | 'description' | 'hotkey' | 'slot'> {
  /** A model's name. */
  readonly icon: string
  /** It is set only for an action that has a price. */
  readonly offer?: Button
  /** With Shift, units are ordered as a batch. */
  run(keys: { readonly shiftKey: boolean }): void
}

function press(match: Match, entity: number, button: Button, batch: boolean): void {
  if (button.state === 'disabled') return
  // An unaffordable command is still sent. The match refuses it, unless the money has arrived by
  // then.
  const { command } = button
  if (command?.kind === 'produce' && button.repeats) match.send({ ...command, batch })
  else if (command) match.send(command)
  else if (button.refusal) match.refuse(button.refusal)
  else
    match.aim.value = { kind: 'build', type: match.mirror.typeNamed(button.type), builder: entity }
}

/** What the entity in focus can make or build. */
export function offers(match: Match): Action[] {
  const { card } = match.hud.value
  if (!card || card.entity !== match.selection.value[0]) return []
  return card.buttons.map((offer) => ({
    ...offer,
    icon: offer.type,
    offer,
    run: ({ shiftKey }) => press(match, card.entity, offer, shiftKey),
  }))
}

/** The orders that something in the selection can follow. */
export function orders(match: Match): Action[] {
  const ready = match.commanded.filter(({ activity }) => activity !== 'site')
  const all: [
    Omit<Action, 'run' | 'slot'>,
    (type: TypeView) => boolean,
    (units: number[]) => void,
  ][] = [
    [
      {
        icon: 'icon:attack',
        label: 'Attack',
        hotkey: 'A',
        description: 'Click a foe, or a place to fight your way to.',
      },
      (type) => type.damage > 0,
      () => {
        match.aim.value = { kind: 'attack' }
      },
    ],
    [
      { icon: 'icon:stop', label: 'Stop', hotkey: 'S', description: 'Drop every order.' },
      (type) => type.kind === 'unit',
      (units) => match.send({ kind: 'stop', units }),
    ],
    [
      {
        icon: 'site:rally',
        label: 'Rally point',
        hotkey: 'Y',
        description: 'Choose where new units go. A right click does the same.',
      },
      (type) => type.rallies,
      () => {
        match.aim.value = { kind: 'rally' }
      },
    ],
    [
      {
        icon: 'icon:muster',
        label: 'Muster',
        hotkey: 'C',
        description: 'Settlers hand in what they carry, and fight for a while.',
      },
      (type) => type.musters,
      (units) => match.send({ kind: 'muster', units }),
    ],
  ]
  return all.flatMap(([action, suits, run], slot) => {
    const units = ready.filter((entity) => suits(match.mirror.typeOf(entity))).map(({ id }) => id)
    return units.length > 0 ? { ...action, slot, run: () => run(units) } : []
  })
}
