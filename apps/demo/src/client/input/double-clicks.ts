function ignoreIfSecond(event: MouseEvent): void {
  const control = (event.target as Element).closest('button, a')
  if (event.detail < 2 || !control || control.hasAttribute('data-repeats')) return
  event.preventDefault()
  event.stopPropagation()
}

/**
 * Makes a double click on a button or a link count once, even if the first click has put another
 * control under the pointer. A button that is meant for quick clicks has `data-repeats`.
 */
export function ignoreSecondClicks(): void {
  addEventListener('click', ignoreIfSecond, { capture: true })
}
