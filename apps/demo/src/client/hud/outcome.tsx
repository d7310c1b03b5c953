import { formatCountdown } from '@rtskit/timer-dialog'
import type { VNode } from 'preact'
import { IncomeGraph } from './income-graph'
import { Modal } from './modal'
import type { DialogProps } from './props'
import { Scoreboard } from './scoreboard'

export function Outcome(props: DialogProps): VNode | null {
  const { game, match } = props
  const { outcome } = match.hud.value
  if (!outcome) return null
  const { result, reason, income, kills } = outcome
  const total = (part: 'mined' | 'upkeep'): string =>
    income.reduce((sum, sample) => sum + sample[part], 0).toLocaleString('en')
  const figures = {
    Time: formatCountdown(match.mirror.now),
    'Gold mined': total('mined'),
    'Lost to upkeep': total('upkeep'),
    Kills: kills,
  }
  return (
    <Modal {...props} title={result === 'victory' ? 'Victory' : 'Defeat'} unasked>
      <p class="lead">{reason}</p>
      <dl class="figures">
        {Object.entries(figures).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <Scoreboard match={match} />
      <IncomeGraph samples={income} />
      <div class="buttons">
        <button type="submit">Look around</button>
        <button type="button" class="primary" onClick={game.room?.playAgain ?? game.host?.restart}>
          Play again
        </button>
      </div>
    </Modal>
  )
}
