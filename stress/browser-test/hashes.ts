import { readContent } from '../../apps/demo/src/sim/content'
import { digest } from '../../apps/demo/src/sim/files/envelope'
import { hashOf } from '../../apps/demo/src/sim/files/save'
import { playUntil, startMatch } from '../../apps/demo/src/sim/match'
import { readRuleset } from '../../apps/demo/src/sim/ruleset'
import { fillSeats } from '../../apps/demo/src/sim/setup'
import { stress } from '../src/stress'

/** The final states of a stress run, and of a whole match from the demo's data files. */
export function hashes(files: Record<string, string>) {
  const setup = { seed: 5, seats: fillSeats([], 2), ruleset: readRuleset([files]) }
  const world = startMatch(readContent(files), setup)
  playUntil(world)
  return { stress: digest(stress(3, 20_000)), match: hashOf(world) }
}
