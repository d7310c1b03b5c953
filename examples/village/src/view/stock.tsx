import type { EconomyView } from '@rtskit/economy'
import type { ReactNode } from 'react'
import type { Resource } from '../game/catalog'
import { formatAmount, formatSigned } from './format'
import { Icon } from './icon'
import './stock.css'

interface Props {
  readonly resource: Resource
  readonly money: EconomyView<Resource>
}

/** One resource: its balance, its storage and its rates. */
export function Stock({ resource, money }: Props): ReactNode {
  const balance = money.balances[resource]
  const capacity = money.capacities[resource] ?? 0
  const { income, drain, jobs } = money.flows[resource]
  return (
    <section className={`stock ${resource}`} aria-label={resource}>
      <p className="balance">
        <Icon resource={resource} />
        <b>{formatAmount(balance)}</b> <small>/ {formatAmount(capacity)}</small>
      </p>
      <progress value={balance} max={capacity} aria-label="Storage used" />
      <p className="rates">
        <span className={income < drain ? 'loss' : 'gain'}>{formatSigned(income - drain)}/min</span>
        {jobs > 0 && <span className="loss">{formatSigned(-jobs)} to build</span>}
        {jobs === 0 && balance >= capacity && <span className="loss">Store is full</span>}
      </p>
    </section>
  )
}
