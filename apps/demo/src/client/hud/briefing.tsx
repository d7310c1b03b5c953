import type { VNode } from 'preact'
import { Controls } from './controls'
import { Modal } from './modal'
import { Picture } from './picture'
import type { DialogProps } from './props'

export function Briefing(props: DialogProps): VNode {
  const { game, match } = props
  const { names, nightMs } = match.welcome
  const { saves } = game
  const earlier = saves?.earlierSlot
  const steps = [
    [
      'sett',
      'Gather',
      `Train ${names.sett}s for gold and lumber. ${names.farm}s feed more mouths.`,
    ],
    ['pike', 'Arm', `Build a ${names.barr}. A big army pays upkeep out of its gold.`],
    ['beac', 'Hold', 'The Gloom comes in waves from the north. Meet it at the Beacon.'],
    ['rift', 'Or strike', 'Close all three rifts, and the night ends early.'],
  ] as const
  return (
    <Modal {...props} title="Beaconfall">
      <p class="lead">
        Night is falling on the vale. With your allies, keep the Beacon alight for{' '}
        {Math.round(nightMs / 60_000)} minutes, until dawn.
      </p>
      <ol class="steps">
        {steps.map(([icon, title, text]) => (
          <li key={title}>
            <Picture game={game} match={match} name={icon} />
            <h2>{title}</h2>
            {text}
          </li>
        ))}
      </ol>
      <Controls game={game} all={false} />
      <div class="buttons">
        {earlier && (
          <button type="button" class="primary" onClick={() => saves?.loadFromBrowser(earlier)}>
            Continue
          </button>
        )}
        <button type="submit" class={earlier ? '' : 'primary'}>
          Begin
        </button>
      </div>
      {earlier === 'autosave' && (
        <small>Continue opens your unfinished match. Begin starts a new one in its place.</small>
      )}
    </Modal>
  )
}
