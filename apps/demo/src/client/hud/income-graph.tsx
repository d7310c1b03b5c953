import { formatCountdown } from '@rtskit/timer-dialog'
import type { VNode } from 'preact'
import type { IncomeSample } from '../../protocol/messages'

/** The plot's size in the drawing's own units. */
const width = 560
const height = 150
const minuteMs = 60_000
/** A period shorter than this, in ms, has too few loads to give a reliable rate. */
const shortestMs = 5000

/**
 * A bar for each period of the match. It shows gold per minute, split into the part that was kept
 * and the part that upkeep took.
 */
export function IncomeGraph({ samples }: { samples: readonly IncomeSample[] }): VNode {
  const bars = samples.flatMap(({ time, mined, upkeep }, i) => {
    const start = samples[i - 1]?.time ?? 0
    const perMinute = minuteMs / (time - start)
    if (time - start < shortestMs) return []
    return { start, end: time, mined: mined * perMinute, kept: (mined - upkeep) * perMinute }
  })
  const endMs = Math.max(minuteMs, ...bars.map(({ end }) => end))
  const top = Math.ceil(Math.max(1, ...bars.map(({ mined }) => mined)) / 200) * 200
  const x = (ms: number): number => (ms / endMs) * width
  const y = (rate: number): number => height * (1 - rate / top)
  const minutes = Array.from({ length: Math.floor(endMs / minuteMs) + 1 }, (_, i) => i * minuteMs)
  return (
    <figure class="graph">
      <figcaption>
        Gold a minute: <span class="kept">kept</span> <span class="upkeep">lost to upkeep</span>
      </figcaption>
      <svg
        viewBox={`-44 -10 ${width + 66} ${height + 32}`}
        role="img"
        aria-label="Income and upkeep over the match"
      >
        {[0, top / 2, top].map((rate) => (
          <g key={rate}>
            <line x2={width} y1={y(rate)} y2={y(rate)} />
            <text x={-8} y={y(rate) + 4} text-anchor="end">
              {rate}
            </text>
          </g>
        ))}
        {bars.map(({ start, end, mined, kept }) => {
          const span = { x: x(start) + 1, width: x(end - start) - 2 }
          return (
            <g key={start}>
              <rect class="upkeep" {...span} y={y(mined)} height={y(kept) - y(mined)} />
              <rect class="kept" {...span} y={y(kept)} height={height - y(kept)} />
            </g>
          )
        })}
        {minutes.map((ms) => (
          <text key={ms} x={x(ms)} y={height + 17} text-anchor="middle">
            {formatCountdown(ms)}
          </text>
        ))}
      </svg>
    </figure>
  )
}
