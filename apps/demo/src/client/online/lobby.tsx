import type { VNode } from 'preact'
import { maxNameLength, type RoomView, type SeatView } from '../../protocol/lobby'
import { maxSeats } from '../../sim/players'
import { Links } from '../hud/links'
import { DeadEnd, type LinkProps, NewRoomLink } from './line-status'

function Door({ link }: LinkProps): VNode {
  const isBusy = ['joining', 'reconnecting'].includes(link.line.state.value as string)
  const enter = (event: SubmitEvent): void => {
    event.preventDefault()
    link.enter(String(new FormData(event.target as HTMLFormElement).get('name')))
  }
  return (
    <form onSubmit={enter}>
      <p class="lead">Hold the vale with up to three friends. The computer takes any empty seat.</p>
      <label>
        Your name <input name="name" required maxLength={maxNameLength} autoComplete="nickname" />
      </label>
      <div class="buttons">
        <button type="submit" class="primary" disabled={isBusy}>
          {link.roomId ? 'Join the room' : 'Create a room'}
        </button>
        {link.knownSeats.map(({ name, key }) => (
          <button key={key} type="button" disabled={isBusy} onClick={() => link.enter(name, key)}>
            Continue as <bdi>{name}</bdi>
          </button>
        ))}
      </div>
      <p class={isBusy ? 'answer' : 'answer refusal'} role="alert">
        {isBusy ? 'Connecting…' : link.stop.value?.text}
      </p>
    </form>
  )
}

function Occupant({ seat }: { seat: SeatView | undefined }): VNode {
  if (!seat) return <small>Computer</small>
  const note = seat.presence !== 'here' ? 'away' : seat.player !== null && 'at the result'
  return (
    <>
      <bdi>{seat.name}</bdi>
      {note && <small> {note}</small>}
    </>
  )
}

function Seats({ link, view }: LinkProps & { view: RoomView }): VNode {
  const begin = (): void => link.send({ kind: 'begin' })
  const isConnected = link.line.state.value === 'connected'
  return (
    <>
      <label>
        Send this link to your allies
        <input readOnly value={location.href} onFocus={(event) => event.currentTarget.select()} />
      </label>
      <ol class="seats" aria-label="Seats">
        {Array.from({ length: maxSeats }, (_, index) => (
          <li key={index} aria-current={index === view.seat}>
            <Occupant seat={view.seats[index]} />
          </li>
        ))}
      </ol>
      <div class="buttons">
        {view.seat === view.starter ? (
          <button type="button" class="primary" disabled={!isConnected} onClick={begin}>
            Start the match
          </button>
        ) : (
          <p class="lead">
            <bdi>{view.seats[view.starter]?.name}</bdi> starts the match.
          </p>
        )}
      </div>
    </>
  )
}

/** Everything outside a match: a name, then the seats. */
export function Lobby({ link }: LinkProps): VNode {
  const view = link.view.value
  const stop = link.stop.value
  // At the door, the player can still change the name or try again.
  const isDeadEnd = link.isMistyped || (stop && (view || stop.cause === 'closed'))
  return (
    <main class="panel sheet lobby">
      <h1>Beaconfall</h1>
      {isDeadEnd ? (
        <DeadEnd link={link} />
      ) : (
        <>
          {view ? <Seats link={link} view={view} /> : <Door link={link} />}
          <Links>
            {link.roomId && <NewRoomLink />}
            <a href="index.html">Play alone</a>
          </Links>
        </>
      )}
    </main>
  )
}
