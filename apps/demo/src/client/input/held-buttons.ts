import { holdMs } from './gestures'

/**
 * A finger cannot hover. So a button shows its tooltip while a finger is on it, and a long press
 * only reads the tooltip.
 */
export function explainHeldButtons(root: HTMLElement): void {
  let held: { readonly element: Element; readonly since: number } | undefined
  let wasLong = false
  root.addEventListener('pointerdown', ({ target, pointerType, timeStamp }) => {
    const element = pointerType === 'touch' && (target as Element).closest('.tipped')
    held?.element.removeAttribute('data-held')
    held = element ? { element, since: timeStamp } : undefined
    held?.element.setAttribute('data-held', '')
  })
  const lift = ({ timeStamp }: PointerEvent): void => {
    wasLong = held !== undefined && timeStamp - held.since >= holdMs
    held?.element.removeAttribute('data-held')
  }
  root.addEventListener('pointerup', lift)
  root.addEventListener('pointercancel', lift)
  root.addEventListener(
    'touchend',
    (event) => wasLong && event.cancelable && event.preventDefault(),
  )
}
