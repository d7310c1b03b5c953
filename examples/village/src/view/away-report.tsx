import type { ReactNode } from 'react'
import type { Report } from '../game/catch-up'
import { formatAmount, formatDuration, formatSigned } from './format'
import { Icon } from './icon'
import './away-report.css'

function open(dialog: HTMLDialogElement | null): void {
  dialog?.showModal()
}

/** Tells a returning player what happened. */
export function AwayReport({ report, onClose }: { report: Report; onClose(): void }): ReactNode {
  return (
    <dialog ref={open} onClose={onClose} aria-labelledby="welcome">
      <h2 id="welcome">Welcome back</h2>
      <p>You were away for {formatDuration(report.duration)}.</p>
      <ul>
        {report.totals.map(({ resource, change, lost }) => (
          <li key={resource}>
            <Icon resource={resource} />
            <b>{formatSigned(change)}</b>
            {lost > 0 && <small>No room for {formatAmount(lost)} more</small>}
          </li>
        ))}
      </ul>
      <ol>
        {report.events.map(({ time, text }) => (
          <li key={text}>
            <small>After {formatDuration(time)}</small> {text}
          </li>
        ))}
      </ol>
      <form method="dialog">
        <button type="submit">Back to the village</button>
      </form>
    </dialog>
  )
}
