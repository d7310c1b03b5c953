import type { VNode } from 'preact'
import { buildings, idleWorkers, recall, soldiers, visitNext } from '../input/selecting'
import { Picture } from './picture'
import type { HudProps } from './props'
import { Tipped, TipTitle } from './tipped'

/** Shortcuts to the player's army, idle workers and producers. */
export function Roster(props: HudProps): VNode {
  const { game, match } = props
  const groups = [
    { title: 'All soldiers', hotkey: 'X', icon: 'pike', members: soldiers(match), pick: recall },
    {
      title: 'Next idle worker',
      hotkey: 'Z',
      icon: 'sett',
      members: idleWorkers(match),
      pick: visitNext,
    },
    {
      title: 'Next building that trains',
      hotkey: 'B',
      icon: 'hall',
      members: buildings(match),
      pick: visitNext,
    },
  ]
  return (
    <section class="roster" aria-label="Find">
      {groups.map(({ title, hotkey, icon, members, pick }) => (
        <Tipped
          key={hotkey}
          class="tile"
          data-repeats
          aria-label={`${title}: ${members.length}`}
          aria-disabled={members.length === 0}
          tip={<TipTitle title={title} hotkey={hotkey} />}
          onClick={() => pick(match, game.stage.camera, members)}
        >
          <Picture {...props} name={icon} />
          <kbd>{hotkey}</kbd>
          <b>{members.length}</b>
        </Tipped>
      ))}
    </section>
  )
}
