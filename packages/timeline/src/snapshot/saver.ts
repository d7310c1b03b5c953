import { reject, show } from '@rtskit/common/checks'
import type { Clock } from '@rtskit/common/time'
import type { NamedMember } from '../members/read-members'
import type { SavedMember } from '../members/types'
import { format, type Layout } from './format'

interface Part {
  readonly name: string
  /** It never shares data with a snapshot, so a snapshot can be restored any number of times. */
  readonly member: SavedMember
  /** Its snapshot from the moment at which it joined. */
  readonly initial: unknown
}

/** Ours come first, so that a game's own `restore` can look things up in them. */
function restoreRank({ hooks }: NamedMember): number {
  if (!hooks) return 2
  return hooks.restoresLate ? 1 : 0
}

/** A game's own member may return its live state, or keep what it is given, so both are copied. */
function copying(name: string, member: SavedMember): SavedMember {
  return {
    snapshot(): unknown {
      const snapshot = member.snapshot()
      if (snapshot === undefined || snapshot instanceof Promise) {
        reject(`The result of ${name}.snapshot`, 'JSON data', snapshot)
      }
      try {
        return structuredClone(snapshot)
      } catch (cause) {
        throw new TypeError(`The result of ${name}.snapshot must be JSON data: ${cause}`, { cause })
      }
    },
    restore: (snapshot) => member.restore(structuredClone(snapshot)),
  }
}

/** Saves every member, and restores all of them or none. */
export class Saver {
  readonly #clock: Clock
  /** In the order in which they are restored. */
  readonly #parts: readonly Part[]

  constructor(clock: Clock, members: readonly NamedMember[]) {
    this.#clock = clock
    this.#parts = members
      .toSorted((a, b) => restoreRank(a) - restoreRank(b))
      .flatMap(({ name, hooks, saved }) => {
        if (!saved) return []
        const member = hooks ? saved : copying(name, saved)
        return { name, member, initial: member.snapshot() }
      })
  }

  save(): Layout {
    const members = Object.fromEntries(
      this.#parts.map(({ name, member }) => [name, member.snapshot()]),
    )
    return { kind: 'timeline', version: 1, clock: this.#clock.save(), members }
  }

  /** If a member refuses its part, those before it go back to the state that they had. */
  load(input: unknown): void {
    const { clock, members } = format.read(input)
    this.#checkNames(members)
    const backup = this.save()
    this.#clock.load(clock)
    for (const [index, { name, member, initial }] of this.#parts.entries()) {
      try {
        const saved = Object.hasOwn(members, name) ? members[name] : initial
        member.restore(saved as never)
      } catch (cause) {
        this.#undo(backup, index)
        const reason = cause instanceof Error ? cause.message : show(cause)
        throw new TypeError(`Cannot restore the member "${name}": ${reason}`, { cause })
      }
    }
  }

  #checkNames(members: Layout['members']): void {
    const names = this.#parts.map(({ name }) => name)
    const unknown = Object.keys(members).find((name) => !names.includes(name))
    if (unknown === undefined) return
    const expected = `only this timeline's saved members (${names.map(show).join(', ')})`
    format.refuse(`members.${unknown}`, expected, unknown)
  }

  /** It includes the member that failed, since a game's own may have stopped half-way. */
  #undo(backup: Layout, last: number): void {
    this.#clock.load(backup.clock)
    for (const { name, member } of this.#parts.slice(0, last + 1)) {
      member.restore(backup.members[name] as never)
    }
  }
}
