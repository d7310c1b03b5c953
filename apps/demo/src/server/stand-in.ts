import * as v from 'valibot'
import { commandSchema } from '../protocol/commands'
import { playDefender } from '../sim/computer/defender'
import type { Session } from '../sim/session'

/**
 * Plays one turn of the computer for a person who is away. Its commands are recorded as that
 * person's own, so the replay stays exact.
 */
export function standIn(session: Session, player: number): void {
  for (const command of playDefender(session.world, player)) {
    // Only the person decides who shares control. A replay holds only what a client could send.
    if (command.kind !== 'share' && v.is(commandSchema, command)) session.receive(player, command)
  }
}
