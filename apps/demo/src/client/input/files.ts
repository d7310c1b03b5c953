import type { Game } from '../game'

/** Opens a save or a rules file that is dropped anywhere on the page. */
export function listenForFiles({ saves }: Game): void {
  // By default, the browser would leave the match and open the dropped file.
  addEventListener('dragover', (event) => event.preventDefault())
  addEventListener('drop', (event) => {
    event.preventDefault()
    saves?.open([...(event.dataTransfer?.files ?? [])])
  })
}
