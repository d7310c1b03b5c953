import { type ReactNode, useSyncExternalStore } from 'react'
import { levelsOf, resources } from '../game/catalog'
import type { Session } from '../game/session'
import { AwayReport } from './away-report'
import { BuildingCard } from './building-card'
import { Island } from './island'
import { Queue } from './queue'
import { SaveNotice } from './save-notice'
import { Stock } from './stock'

const goal = levelsOf('beacon').length

/** The whole page. */
export function App({ session }: { session: Session }): ReactNode {
  const screen = useSyncExternalStore(session.subscribe, session.screen)
  const { now, money, queue, plots, report } = screen
  const hasWon = plots.some(({ building, level }) => building === 'beacon' && level === goal)
  return (
    <main>
      <header>
        <h1>Beacon Isle</h1>
        <p>
          {hasWon
            ? 'The beacon is finished, and the ships can find their way home.'
            : `Raise the beacon to level ${goal}. Work goes on while you are away.`}
        </p>
      </header>
      <div className="stocks">
        {resources.map((resource) => (
          <Stock key={resource} resource={resource} money={money} />
        ))}
      </div>
      <div className="sea">
        <Island plots={plots} queue={queue} />
      </div>
      <Queue queue={queue} now={now} onCancel={(job) => session.cancel(job)} />
      <div className="cards">
        {plots.map((plot) => (
          <BuildingCard
            key={plot.building}
            plot={plot}
            queue={queue}
            onBuild={() => session.build(plot.building)}
          />
        ))}
      </div>
      <SaveNotice damagedSave={screen.damagedSave} cannotSave={screen.cannotSave} />
      {report && <AwayReport report={report} onClose={() => session.dismissReport()} />}
    </main>
  )
}
