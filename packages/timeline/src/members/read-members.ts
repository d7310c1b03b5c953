import { checkRecord, reject } from '@rtskit/common/checks'
import type { TimelineHooks } from '@rtskit/common/timeline'
import type { Member, SavedMember, SteppedMember } from './types'

/** A member, with what it can do. */
export interface NamedMember {
  readonly name: string
  /** Only the rtskit classes have them. */
  readonly hooks: TimelineHooks | undefined
  readonly stepped: SteppedMember | undefined
  readonly saved: SavedMember | undefined
}

type Candidate = Partial<SteppedMember & SavedMember & { timelineHooks: TimelineHooks }>

/** Checks the members, and returns them in the order of their keys. */
export function readMembers(members: Readonly<Record<string, Member>>): NamedMember[] {
  checkRecord(members, 'members')
  const names = new Map<Member, string>()
  return Object.entries(members).map(([name, member]) => {
    const earlier = names.get(member)
    if (earlier !== undefined) {
      throw new TypeError(`The members "${earlier}" and "${name}" are the same object`)
    }
    names.set(member, name)
    return readMember(name, member)
  })
}

function readMember(name: string, member: Candidate): NamedMember {
  checkRecord(member, `The member "${name}"`)
  const expect = (key: keyof Candidate, type: 'number' | 'function'): void => {
    if (typeof member[key] !== type) reject(`${name}.${key}`, `a ${type}`, member[key])
  }
  // A member with half of a role would silently be left behind, or left out of the save.
  const isStepped = member.advance !== undefined || member.nextDue !== undefined
  const isSaved = member.snapshot !== undefined || member.restore !== undefined
  if (isStepped) {
    expect('advance', 'function')
    expect('now', 'number')
    expect('nextDue', 'number')
  }
  if (isSaved) {
    expect('snapshot', 'function')
    expect('restore', 'function')
  }
  if (!isStepped && !isSaved) {
    throw new TypeError(
      `The member "${name}" needs advance, now and nextDue, or snapshot and restore, or all five`,
    )
  }
  return {
    name,
    hooks: member.timelineHooks,
    stepped: isStepped ? (member as SteppedMember) : undefined,
    saved: isSaved ? (member as SavedMember) : undefined,
  }
}
