import type { VNode } from 'preact'
import { type LobbyView, maxNameLength } from '../../protocol/lobby'
import { Links } from '../hud/links'
import type { RoomLink } from './room-link'

interface LinkProps {
  readonly link: RoomLink
}

function Door({ link }: LinkProps): VNode {
  const enter = (event: SubmitEvent): void => {
    event.preventDefault()
    void link.enter(String(new FormData(event.target as HTMLFormElement).get('name')))
  }
  return (
    <form onSubmit={enter}>
      <p class="lead">Hold the vale with up to three friends. The computer takes any empty seat.</p>
      <label>
        Your name <input name="name" required maxLength={maxNameLength} autoComplete="nickname" />
      </label>
      <div class="buttons">
        <button type="submit" class="primary" disabled={link.status.value === 'joining'}>
          {link.roomId ? 'Join the room' : 'Create a room'}
        </button>
      </div>
    </form>
  )
}

function Seats({ link, view }: LinkProps & { view: LobbyView }): VNode {
  return (
    <>
      <label>
        Send this link to your allies
        <input readOnly value={location.href} onFocus={(event) => event.currentTarget.select()} />
      </label>
      <ol class="seats" aria-label="Seats">
        {view.names.map((name, seat) => (
          <li key={seat} aria-current={seat === view.seat}>
            {name === null ? <small>Computer</small> : <bdi>{name}</bdi>}
          </li>
        ))}
      </ol>
      <div class="buttons">
        {view.seat === 0 ? (
          <button type="button" class="primary" onClick={() => link.send({ kind: 'begin' })}>
            Start the match
          </button>
        ) : (
          <p class="lead">The first seat starts the match.</p>
        )}
      </div>
    </>
  )
}

/** Everything before the match: a name, then the seats. */
export function Lobby({ link }: LinkProps): VNode | null {
  if (link.playing.value) return null
  const view = link.lobby.value
  return (
    <main class="panel sheet lobby">
      <h1>Beaconfall</h1>
      {view ? <Seats link={link} view={view} /> : <Door link={link} />}
      <Links>
        <a href="index.html">Play alone</a>
      </Links>
    </main>
  )
}

/** Shows a message when the connection is lost or the server has refused something. */
export function LineStatus({ link }: LinkProps): VNode {
  const status = link.status.value
  const text = status === 'reconnecting' ? 'Connection lost. Reconnecting…' : link.problem.value
  return (
    <p class="line-status refusal" role="alert" hidden={text === ''}>
      {text} {status !== 'reconnecting' && link.roomId && <a href="online.html">New room</a>}
    </p>
  )
}

export function ReplayButton({ link }: LinkProps): VNode | null {
  if (!link.ended.value) return null
  return (
    <button type="button" onClick={() => link.send({ kind: 'replay' })}>
      Download the replay
    </button>
  )
}
