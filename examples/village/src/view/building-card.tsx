import type { QueueView, Verdict } from '@rtskit/production-queue'
import type { ReactNode } from 'react'
import { levelsOf, nameOf, resources } from '../game/catalog'
import type { Plot } from '../game/session'
import { Building } from './buildings'
import { formatDuration, formatShort, formatSigned } from './format'
import { Icon } from './icon'
import './building-card.css'

interface Props {
  readonly plot: Plot
  readonly queue: QueueView
  onBuild(): void
}

function buttonText(verdict: Verdict, next: number): string {
  if (verdict.ok) return `Build level ${next} · ${formatDuration(verdict.time)}`
  if (verdict.reason === 'queue-full') return 'The queue is full'
  if (verdict.reason !== 'requirements') return 'No more levels'
  return `Needs ${verdict.missing.map(({ type, count }) => `${nameOf(type)} ${count}`).join(', ')}`
}

/** What a building gains between two levels. */
function Gains({ building, from, to }: { building: string; from: number; to: number }): ReactNode {
  const levels = levelsOf(building)
  for (const field of ['yields', 'stores'] as const) {
    const gains = resources.flatMap((resource) => {
      const amountAt = (level: number): number => levels[level - 1]?.[field]?.[resource] ?? 0
      const gain = amountAt(to) - amountAt(from)
      return gain === 0 ? [] : { resource, gain }
    })
    if (gains.length === 0) continue
    return (
      <p className="amounts">
        <small>{field === 'yields' ? 'Each minute' : 'Storage'}</small>
        {gains.map(({ resource, gain }) => (
          <span key={resource} className={gain < 0 ? 'loss' : 'gain'}>
            <Icon resource={resource} />
            {formatSigned(gain, formatShort)}
          </span>
        ))}
      </p>
    )
  }
  return (
    <p className="amounts">
      <small>Goal</small>Guides the ships home
    </p>
  )
}

/** A building's level, and the price and gains of the next level that is not yet ordered. */
export function BuildingCard({ plot, queue, onBuild }: Props): ReactNode {
  const { building, level, verdict } = plot
  const next = level + queue.items.filter(({ type }) => type === building).length + 1
  const levels = levelsOf(building)
  const pips = levels.map((_, index) => index + 1)
  return (
    <section className="card" aria-label={nameOf(building)}>
      <div className="title">
        <svg viewBox="-72 -92 144 132" aria-hidden="true">
          <Building building={building} level={2} />
        </svg>
        <h2>{nameOf(building)}</h2>
        <p className="pips" role="img" aria-label={`Level ${level}`}>
          {pips.map((pip) => (
            <i key={pip} className={pip <= level ? 'built' : pip < next ? 'ordered' : undefined} />
          ))}
        </p>
      </div>
      {next > levels.length ? (
        <Gains building={building} from={0} to={levels.length} />
      ) : (
        <>
          <p className="amounts">
            <small>Price</small>
            {resources
              .filter((resource) => verdict.cost[resource])
              .map((resource) => (
                <span key={resource}>
                  <Icon resource={resource} />
                  {formatShort(verdict.cost[resource] ?? 0)}
                </span>
              ))}
          </p>
          <Gains building={building} from={next - 1} to={next} />
        </>
      )}
      <button type="button" disabled={!verdict.ok} onClick={onBuild}>
        {buttonText(verdict, next)}
      </button>
    </section>
  )
}
