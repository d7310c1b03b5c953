import { render } from 'preact'
import { startGame } from '../start-game'
import { LineStatus, Lobby, ReplayButton } from './lobby'
import { RoomLink } from './room-link'
import './online.css'

const link = new RoomLink()

render(
  <>
    <Lobby link={link} />
    <LineStatus link={link} />
  </>,
  document.body.appendChild(document.createElement('div')),
)

// It becomes true once, and never changes back.
link.playing.subscribe((playing) => {
  if (playing) startGame(document.body, link, { extras: <ReplayButton link={link} /> })
})
link.resume()
