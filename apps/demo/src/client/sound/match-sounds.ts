import { effect } from '@preact/signals'
import type { ClientMessage } from '../../protocol/commands'
import type { Effect, Frame } from '../../protocol/messages'
import type { Match } from '../match'
import type { Camera } from '../world/camera'
import type { CueName } from './cues'
import type { Speaker } from './speaker'

/** Every command that is not listed sounds like `work`. */
const orderCues: Partial<Record<ClientMessage['kind'], CueName>> = {
  order: 'move',
  rally: 'move',
  stop: 'move',
  attack: 'attack',
  muster: 'attack',
}

/** Sounds a command that the player has just given. */
export function soundOrder(speaker: Speaker, { kind }: ClientMessage): void {
  if (kind !== 'focus') speaker.play(orderCues[kind] ?? 'work')
}

/** Only fights that are in view are heard. */
function cueOf({ mirror }: Match, camera: Camera, effect: Effect): CueName | undefined {
  if (effect.kind === 'coins') return 'bounty'
  if (effect.kind !== 'strike' && effect.kind !== 'death') return undefined
  const victim = mirror.entities.get(effect.kind === 'strike' ? effect.to : effect.entity)
  if (!victim || !camera.sees(victim)) return undefined
  return effect.kind === 'strike' ? 'hit' : 'death'
}

/** Sounds what happens in a frame. Call it before the match applies the frame. */
export function soundFrame(speaker: Speaker, match: Match, camera: Camera, frame: Frame): void {
  const { resources, outcome } = frame.hud ?? {}
  if (outcome) speaker.play(outcome.result)
  // From a hidden tab, the player hears only warnings and the end.
  if (document.hidden) return
  const goldBefore = match.hud.value.resources.balances.gold
  if (resources && resources.balances.gold > goldBefore) speaker.play('coin')
  for (const effect of frame.effects ?? []) {
    const cue = cueOf(match, camera, effect)
    if (cue) speaker.play(cue)
  }
}

/** Sounds each new error and notice. A notice that points at a place is a warning. */
export function soundMessages(speaker: Speaker, match: Match): void {
  const heard = new WeakSet<object>()
  effect(() => {
    if (match.error.value) speaker.play('refusal')
  })
  effect(() => {
    for (const notice of match.notices.value) {
      if (!heard.has(notice)) speaker.play(notice.at ? 'warning' : 'news')
      heard.add(notice)
    }
  })
}
