import type { Delayed } from '@colyseus/timer'
import { type Timer, Timers } from '@rtskit/timer-dialog'
import { createNatives } from '@rtskit/timer-dialog/jass'
import { compareSteps, counted, repeated, scatter } from '../harness'
import { PeerClock } from './peer'

export const frame = 1000 / 60
const peer = '@colyseus/timer'
const periodic = { periodic: true }

let expiries = 0
const expire = (): number => expiries++

const period = (i: number): number => 1000 + scatter(i, 2_100_000)

/** With periods from 1 s up to these, about three and six of 100,000 are due in a frame. */
const longestPeriods = { three: 4_700_000, six: 2_100_000 }

interface Pending {
  readonly ours: Timers
  readonly timers: Timer[]
  readonly clock: PeerClock
  readonly delayed: Delayed[]
}

function createPending(count: number, periodOf = period): Pending {
  const ours = new Timers().on('expired', expire)
  const clock = new PeerClock()
  const timers = Array.from({ length: count }, (_, i) => {
    const timer = ours.create()
    timer.start(periodOf(i), periodic)
    return timer
  })
  const delayed = timers.map((_, i) => clock.setInterval(expire, periodOf(i)))
  return { ours, timers, clock, delayed }
}

export function timeFrames(count: number): void {
  const label = counted(count, 'timers')
  const frames = Math.ceil(400_000 / (count + 1000))
  for (const [share, longest] of Object.entries(longestPeriods)) {
    const { ours, clock } = createPending(count, (i) => 1000 + scatter(i, longest))
    // Fewer timers are due in the first minutes, which would make ours look faster than it is.
    ours.advance(longest)
    compareSteps(`a frame, ${share} in 100,000 due; ${label}`, Math.max(frames, 20), {
      ours: () => ours.advance(frame),
      [peer]: () => clock.advance(frame),
    })
  }
  const due = createPending(count, () => 16)
  compareSteps(`a frame in which all are due; ${label}`, Math.ceil(2000 / count), {
    ours: () => due.ours.advance(16),
    [peer]: () => due.clock.advance(16),
  })
}

export function timeChanges(count: number): void {
  const label = counted(count, 'timers')
  const { ours, timers, clock, delayed } = createPending(count)
  const batch = 1000
  const extra: Timer[] = []
  const peerExtra: Delayed[] = []
  const start = repeated(batch, (i) => {
    const timer = ours.create()
    timer.start(period(i))
    return extra.push(timer)
  })
  const peerStart = repeated(batch, (i) => peerExtra.push(clock.setTimeout(expire, period(i))))
  const cancel = (): void => {
    for (const timer of extra.splice(0)) timer.destroy()
  }
  const peerCancel = (): void => {
    for (const timer of peerExtra.splice(0)) timer.clear()
  }
  const peerForget = (): void => {
    clock.delayed.length = count
    peerExtra.length = 0
  }
  compareSteps(`create and start; ${label}`, batch, {
    ours: { prepare: cancel, run: start },
    [peer]: { prepare: peerForget, run: peerStart },
  })
  cancel()
  compareSteps(`cancel, which the peer only marks; ${label}`, batch, {
    ours: { prepare: start, run: cancel },
    [peer]: { prepare: () => [peerForget(), peerStart()], run: peerCancel },
  })
  peerForget()

  compareSteps(`restart; ${label}`, batch, {
    ours: (i) => timers[scatter(i, count)]?.start(period(i + 1), periodic),
    [peer]: (i) => {
      const timer = delayed[scatter(i, count)] as Delayed
      timer.time = period(i + 1)
      timer.reset()
    },
  })
  const pauseAndResume = (timer: Timer | Delayed | undefined): void => {
    timer?.pause()
    timer?.resume()
  }
  compareSteps(`pause and resume; ${label}`, batch, {
    ours: (i) => pauseAndResume(timers[scatter(i, count)]),
    [peer]: (i) => pauseAndResume(delayed[scatter(i, count)]),
  })
  compareSteps(`a frame that cancels and replaces 20; ${label}`, count > 5000 ? 1 : 10, {
    ours: (turn) => {
      for (let i = turn * 20; i < turn * 20 + 20; i++) {
        const at = scatter(i, count)
        timers[at]?.destroy()
        timers[at] = ours.create()
        timers[at].start(period(i), periodic)
      }
      ours.advance(frame)
    },
    [peer]: (turn) => {
      for (let i = turn * 20; i < turn * 20 + 20; i++) {
        const at = scatter(i, count)
        delayed[at]?.clear()
        delayed[at] = clock.setInterval(expire, period(i))
      }
      clock.advance(frame)
    },
  })

  const natives = createNatives({ timers: ours, resolveHandler: () => expire })
  compareSteps(`TimerStart and TimerGetRemaining; ${label}`, batch, {
    ours: (i) => {
      const timer = timers[scatter(i, count)] as Timer
      natives.TimerStart(timer, period(i + 1) / 1000, true, expire)
      return natives.TimerGetRemaining(timer)
    },
    [peer]: (i) => {
      const timer = delayed[scatter(i, count)] as Delayed
      timer.time = period(i + 1)
      timer.reset()
      return (timer.time - timer.elapsedTime) / 1000
    },
  })
}

export function timeSaves(count: number): void {
  const label = counted(count, 'tagged timers')
  const ours = new Timers()
  const plain = Array.from({ length: count }, (_, i) => {
    const tag = i % 2 ? `unit-${i}` : { spell: 'Молния', target: i }
    ours.create({ tag }).start(period(i))
    return { id: i + 1, tag, timeout: period(i), remaining: period(i), paused: false }
  })
  const copy = (): unknown => plain.map((timer) => ({ ...timer }))
  compareSteps(`snapshot; ${label}`, 1, { ours: () => ours.snapshot(), 'plain copy': copy })
  const saved = ours.snapshot()
  const play = (): void => {
    for (let i = 0; i < count; i += 100) {
      ours.get(i + 1)?.destroy()
      ours.create().start(period(i))
    }
  }
  compareSteps(`restore as a rollback; ${label}`, 1, {
    ours: { prepare: play, run: () => ours.restore(saved) },
    'plain copy, unchecked': copy,
  })
  const loaded: unknown = JSON.parse(JSON.stringify(saved))
  compareSteps(`new Timers and restore from JSON data; ${label}`, 1, {
    ours: () => new Timers().restore(loaded),
    'plain copy, unchecked': copy,
  })
}
