import type { Labels } from './scene'
import type { Kind, Spawn, Workload } from './workload'

/** One pooled label of a peer, with its pose for this frame. */
export class Member<View> {
  readonly view: View
  kind!: Kind
  at = { x: 0.5, y: 0.5 }
  born = 0.5
  x = 0.5
  y = 0.5
  scale = 0.5
  alpha = 0.5
  hidden = false

  constructor(view: View) {
    this.view = view
  }
}

/** What a peer does with its objects. */
export interface Dresser<View> {
  create(text: string): View
  dress(view: View, text: string, kind: Kind): void
  /** Called only for an object that no new label took in the same frame. */
  setHidden?(view: View, hidden: boolean): void
}

/**
 * A workload in a peer, written as well as a game would: objects are pooled and reused at once, and
 * nothing is allocated. The peer does not have to cull labels or keep newer ones in front.
 */
export class Flock<View> implements Labels {
  readonly live: Member<View>[] = []
  readonly #free: Member<View>[] = []
  readonly #workload: Workload
  readonly #dresser: Dresser<View>
  #now = 0.5

  constructor(workload: Workload, dresser: Dresser<View>) {
    this.#workload = workload
    this.#dresser = dresser
  }

  step(ms: number, due: readonly Spawn[]): void {
    const { live } = this
    const free = this.#free
    const idle = free.length
    this.#now += ms
    let kept = 0
    for (const member of live) {
      if (this.#now - member.born >= member.kind.lifetime - 1e-6) free.push(member)
      else live[kept++] = this.#pose(member)
    }
    live.length = kept
    for (const spawn of due) live.push(this.#pose(this.#start(spawn)))
    for (const member of free.slice(idle)) this.#setHidden(member, true)
  }

  #start({ text, at, kind }: Spawn): Member<View> {
    const member = this.#free.pop() ?? new Member(this.#dresser.create(text))
    member.kind = this.#workload.kinds[kind] as Kind
    member.at = at
    member.born = this.#now
    this.#setHidden(member, false)
    this.#dresser.dress(member.view, text, member.kind)
    return member
  }

  #setHidden(member: Member<View>, hidden: boolean): void {
    if (member.hidden !== hidden) this.#dresser.setHidden?.(member.view, hidden)
    member.hidden = hidden
  }

  #pose(member: Member<View>): Member<View> {
    const { lifetime, pops } = member.kind
    const progress = (this.#now - member.born) / lifetime
    const travel = pops ? Math.max(0, progress - 0.2) : progress
    const seconds = (travel * lifetime) / 1000
    member.x = member.at.x
    member.y = member.at.y - (pops ? 60 - 30 * seconds : 60) * seconds
    member.alpha = pops ? 1 - travel * travel * 1.5625 : Math.min(1, 2 - 2 * progress)
    member.scale = pops && progress < 0.2 ? Math.min(0.5 + 7 * progress, 1.4 - 2 * progress) : 1
    return member
  }
}
