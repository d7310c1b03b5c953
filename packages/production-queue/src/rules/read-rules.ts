import { checkBoolean, checkOneOf, numberInRange, wholeInRange } from '@rtskit/common/checks'
import { maxTime } from '@rtskit/common/time'
import { maxQueueSize } from '../catalog/bounds'
import type { JobKind } from '../kinds/kind-names'
import { fillDefaults } from './fill-defaults'
import { type RevivalPricer, readRevivalRules } from './revival-price'
import type { ProductionRules } from './rules'
import { warcraftRules } from './warcraft'

/** Checked rules, with every default filled in. */
export interface CheckedRules {
  readonly queueSize: number
  readonly refundRates: Readonly<Record<JobKind, number>>
  /** In microseconds. */
  readonly exitRetry: number
  readonly revivalPrice: RevivalPricer
  readonly isProgressive: boolean
  readonly queueAhead: boolean
  readonly queueWithoutFood: boolean
  readonly cancelUnmet: boolean
}

/** If the rules are malformed, the error gives the path. */
export function readRules(given: ProductionRules): CheckedRules {
  const rules = fillDefaults(given, warcraftRules, 'rules')
  const refundRates = fillDefaults(
    rules.refundRates,
    warcraftRules.refundRates,
    'rules.refundRates',
  )
  for (const kind of Object.keys(refundRates) as JobKind[]) {
    refundRates[kind] = numberInRange(refundRates[kind], 0, 1, `rules.refundRates.${kind}`)
  }
  const { payment, queueAhead, queueWithoutFood, cancelUnmet } = rules
  checkOneOf(payment, ['up-front', 'progressive'], 'rules.payment')
  checkBoolean(queueAhead, 'rules.queueAhead')
  checkBoolean(queueWithoutFood, 'rules.queueWithoutFood')
  checkBoolean(cancelUnmet, 'rules.cancelUnmet')
  return {
    isProgressive: payment === 'progressive',
    queueAhead,
    queueWithoutFood,
    cancelUnmet,
    queueSize: wholeInRange(rules.queueSize, 1, maxQueueSize, 'rules.queueSize'),
    refundRates,
    exitRetry: Math.round(numberInRange(rules.exitRetry, 1, maxTime, 'rules.exitRetry') * 1000),
    revivalPrice: readRevivalRules(rules.revival, 'rules.revival'),
  }
}
