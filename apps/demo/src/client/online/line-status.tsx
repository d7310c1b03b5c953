import type { VNode } from 'preact'
import { useReducer } from 'preact/hooks'
import { download } from '../download'
import { Dialog } from '../hud/dialog'
import type { RoomLink } from './room-link'

export interface LinkProps {
  readonly link: RoomLink
}

/** This page's address without its room. */
function newRoomAddress(): string {
  const address = new URL(location.href)
  address.searchParams.delete('room')
  return address.href
}

export function ReplayButton({ link }: LinkProps): VNode | null {
  const replay = link.replay.value
  if (!replay) return null
  return (
    <button type="button" onClick={() => download('beaconfall-replay.json', replay)}>
      Download the replay
    </button>
  )
}

export function NewRoomLink(): VNode {
  return <a href={newRoomAddress()}>New room</a>
}

/** Says why this page cannot go on in its room, and offers every way forward. */
export function DeadEnd({ link }: LinkProps): VNode {
  const stop = link.stop.value
  return (
    <>
      <p class="lead refusal" role="alert">
        {stop?.text ?? 'This link is mistyped or incomplete. Ask your friend to send it again.'}
      </p>
      <div class="buttons">
        {stop && stop.cause !== 'closed' && (
          <button type="button" class="primary" onClick={() => link.line.retry()}>
            {stop.cause === 'replaced' ? 'Play here' : 'Try again'}
          </button>
        )}
        <ReplayButton link={link} />
      </div>
      <nav aria-label="Leave">
        <NewRoomLink />
        <a href="index.html">Play alone</a>
      </nav>
    </>
  )
}

/** Covers a match that has no connection, and any dialog that is open in it. */
export function Disconnected({ link }: LinkProps): VNode {
  // Escape is not a way out, so the dialog is opened afresh.
  const [closings, countClosing] = useReducer((count: number) => count + 1, 0)
  return (
    <div role="none" onKeyDown={(event) => event.stopPropagation()}>
      <Dialog
        key={closings}
        title="Disconnected"
        class="lobby"
        unasked
        onClose={() => countClosing(0)}
      >
        <form>
          <DeadEnd link={link} />
        </form>
      </Dialog>
    </div>
  )
}

/** Shows a message while the page is reconnecting, or when the server has refused something. */
export function LineStatus({ link }: LinkProps): VNode {
  const isLost = link.line.state.value === 'reconnecting'
  const text = isLost ? 'Connection lost. Reconnecting…' : link.refusal.value
  return (
    <p class="line-status refusal" role="alert" hidden={text === ''}>
      {text}
    </p>
  )
}
