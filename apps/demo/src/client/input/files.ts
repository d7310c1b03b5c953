import type { Game } from '../game'

/** Opens a save or a rules file that is dropped anywhere on the page. */
export function listenForFiles({ saves }: Game): void {
  // Left alone, a drop would take the browser away from the match, to the file.
  addEventListener('dragover', (event) => event.preventDefault())
  addEventListener('drop', (event) => {
    event.preventDefault()
    const file = event.dataTransfer?.files[0]
    if (file) saves?.open(file)
  })
}
