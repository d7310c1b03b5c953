import type { ComponentChildren, VNode } from 'preact'
import { useId, useLayoutEffect, useRef } from 'preact/hooks'

export interface SheetProps {
  readonly title: string
  readonly class?: string
  /** For a dialog that opens by itself. A key or a click that was meant for the game is harmless. */
  readonly unasked?: boolean
  readonly children: ComponentChildren
}

/** A dialog that keeps the keyboard's focus. Escape closes it. */
export function Dialog(props: SheetProps & { onClose(): void }): VNode {
  const { title, unasked, children } = props
  const dialog = useRef<HTMLDialogElement>(null)
  const titleId = useId()
  useLayoutEffect(() => dialog.current?.showModal(), [])
  const close = (event: Event): void => {
    event.preventDefault()
    props.onClose()
  }
  return (
    <dialog
      ref={dialog}
      class={`panel sheet ${props.class ?? ''} ${unasked ? 'unasked' : ''}`}
      aria-labelledby={titleId}
      onCancel={close}
      onClose={close}
      onSubmit={close}
    >
      {/* The first thing that can take the focus gets it. */}
      <h1 id={titleId} tabIndex={unasked ? -1 : undefined}>
        {title}
      </h1>
      {children}
    </dialog>
  )
}
