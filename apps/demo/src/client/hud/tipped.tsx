import type { ButtonHTMLAttributes, ComponentChildren, VNode } from 'preact'
import { useId } from 'preact/hooks'

interface TippedProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  readonly tip: ComponentChildren
}

/** A button whose tooltip shows on hover and on keyboard focus. */
export function Tipped({ tip, ...button }: TippedProps): VNode {
  const id = useId()
  return (
    <div class="tipped">
      <button type="button" aria-describedby={id} {...button} />
      <div class="panel tip" role="tooltip" id={id}>
        {tip}
      </div>
    </div>
  )
}

export function TipTitle({ title, hotkey }: { title: string; hotkey: string }): VNode {
  return (
    <strong>
      {title} <kbd>{hotkey}</kbd>
    </strong>
  )
}
