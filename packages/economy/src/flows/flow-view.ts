import type { Stock } from '../accounts/stock'
import { perPeriod, rateBits, ticksToMillis } from './scale'
import type { Stream } from './stream'
import type { Drift, FlowTotals } from './types'

export const noFlow: FlowTotals = /* @__PURE__ */ Object.freeze({ income: 0, drain: 0, jobs: 0 })

export function flowTotals({ stream }: Stock): FlowTotals {
  if (!stream) return noFlow
  return Object.freeze({
    income: perPeriod(stream.kept << rateBits),
    drain: Number(stream.drain) / 1e6,
    jobs: perPeriod(stream.drawn),
  })
}

/** `tick` is the moment at which the stream is true. The result is the same for any such moment. */
export function driftOf(stream: Stream, tick: bigint): Drift {
  const { slope, stock } = stream
  const isRising = slope > 0n
  const toNext = -stream.above(isRising ? stock.balance + 1 : stock.balance)
  const unit = stream.above(0) - stream.above(1)
  return Object.freeze({
    at: ticksToMillis((tick * slope + toNext) / slope),
    every: Math.abs(ticksToMillis(unit) / Number(slope)),
    to: isRising ? stock.capacity : 0,
  })
}
