import { type ReactNode, useState } from 'react'
import type { Screen } from '../game/session'
import './save-notice.css'

type Props = Pick<Screen, 'damagedSave' | 'cannotSave'>

function Notice({ children }: { children: ReactNode }): ReactNode {
  const [isOpen, setOpen] = useState(true)
  if (!isOpen) return null
  return (
    <div className="notice">
      <p>{children}</p>
      <button type="button" onClick={() => setOpen(false)}>
        Close
      </button>
    </div>
  )
}

/** Says what is wrong with saving. It lies over the page, so that it moves no control. */
export function SaveNotice({ damagedSave, cannotSave }: Props): ReactNode {
  return (
    <div className="notices" role="alert">
      {damagedSave !== undefined && (
        <Notice>
          Your saved village could not be opened. It is kept in this browser, and you can{' '}
          <a download="village.json" href={`data:,${encodeURIComponent(damagedSave)}`}>
            download it
          </a>
          .
        </Notice>
      )}
      {cannotSave && (
        <Notice>
          The game cannot save, because this browser’s storage is full or switched off. Any earlier
          save is safe. Keep this page open and make room; it will try again.
        </Notice>
      )}
    </div>
  )
}
