import type { VNode } from 'preact'
import { Dialog, type SheetProps } from './dialog'
import { Links } from './links'
import { Report } from './messages'
import type { DialogProps } from './props'

/** The briefing, the menu or the result. A submit button closes it. */
export function Modal({ game, extras, title, unasked, children }: DialogProps & SheetProps): VNode {
  const close = (): void => {
    game.dialog.value = null
  }
  return (
    <Dialog title={title} unasked={unasked} onClose={close}>
      <form>{children}</form>
      <Report game={game} />
      <Links>{extras}</Links>
    </Dialog>
  )
}
