import type { ButtonHTMLAttributes, ComponentChildren, CSSProperties, VNode } from 'preact'
import { useId } from 'preact/hooks'

interface TippedProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  readonly tip: ComponentChildren
  /** Where it stands in a grid. */
  readonly place?: CSSProperties
}

/** A button whose tooltip shows on hover and on keyboard focus. */
export function Tipped({ tip, place, ...button }: TippedProps): VNode {
  const id = useId()
  return (
    <div class="tipped" style={place}>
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
