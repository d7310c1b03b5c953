import type { VNode } from 'preact'
import type { HudProps } from './props'

interface PictureProps extends HudProps {
  /** A model's name. */
  readonly name: string
  /** The player whose colour it has. Default: the local player. */
  readonly owner?: number | undefined
}

/** A model's portrait. It is decoration: something beside it must give the name. */
export function Picture({ game, match, name, owner }: PictureProps): VNode {
  const { player, types } = match.welcome
  const isUnit = types.some(({ id, kind }) => id === name && kind === 'unit')
  const { color } = match.player(owner ?? player)
  const source = game.stage.portraits.of(name, color, isUnit ? -1.05 : -0.3)
  return <img class="picture" src={source} alt="" draggable={false} />
}
