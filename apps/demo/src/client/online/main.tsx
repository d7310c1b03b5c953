import { render, type VNode } from 'preact'
import { ignoreSecondClicks } from '../input/double-clicks'
import { startGame } from '../start-game'
import { announceAbsences } from './absences'
import { keepView } from './keep-view'
import { Disconnected, LineStatus, ReplayButton } from './line-status'
import { Lobby } from './lobby'
import { RoomLink } from './room-link'
import './online.css'

const link = new RoomLink()

function Online(): VNode {
  return (
    <>
      {link.isInMatch.value ? (
        link.stop.value && <Disconnected link={link} />
      ) : (
        <Lobby link={link} />
      )}
      <LineStatus link={link} />
    </>
  )
}

function openGame(): void {
  const game = startGame(document.body, link, { extras: <ReplayButton link={link} /> })
  if (!game) return
  keepView(game, link)
  announceAbsences(game, link)
  link.isInMatch.subscribe((isInMatch) => {
    if (!isInMatch) game.match.value = undefined
  })
}

ignoreSecondClicks()
render(<Online />, document.body.appendChild(document.createElement('div')))

// The game opens with the first match, and stays for the life of the page.
const stopWaiting = link.welcomed.subscribe((welcomed) => {
  if (!welcomed) return
  stopWaiting()
  openGame()
})
link.resume()
