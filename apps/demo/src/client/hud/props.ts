import type { ComponentChildren } from 'preact'
import type { Game } from '../game'
import type { Match } from '../match'

export interface HudProps {
  readonly game: Game
  readonly match: Match
}

export interface DialogProps extends HudProps {
  readonly extras: ComponentChildren
}
