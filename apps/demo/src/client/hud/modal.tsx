import type { ComponentChildren, VNode } from 'preact'
import { useId, useLayoutEffect, useRef } from 'preact/hooks'
import { Links } from './links'
import { Report } from './messages'
import type { DialogProps } from './props'

interface ModalProps extends DialogProps {
  readonly title: string
  readonly children: ComponentChildren
}

/** A dialog that keeps the keyboard's focus. Escape closes it, as does a button in its form. */
export function Modal({ game, extras, title, children }: ModalProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null)
  const titleId = useId()
  useLayoutEffect(() => dialog.current?.showModal(), [])
  const close = (event: Event): void => {
    event.preventDefault()
    game.dialog.value = null
  }
  return (
    <dialog
      ref={dialog}
      class="panel sheet"
      aria-labelledby={titleId}
      onCancel={close}
      onClose={close}
    >
      <h1 id={titleId}>{title}</h1>
      <form onSubmit={close}>{children}</form>
      <Report game={game} />
      <Links>{extras}</Links>
    </dialog>
  )
}
