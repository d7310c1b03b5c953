import type { VNode } from 'preact'
import type { Game } from '../game'
import { Dialog } from './dialog'

/** Asks before something is lost. The answer that loses nothing has the keyboard's focus. */
export function Question({ game }: { game: Game }): VNode | null {
  const question = game.saves?.question
  if (!question?.value) return null
  const { title, text, answer, proceed } = question.value
  const close = (): void => {
    question.value = null
  }
  return (
    <Dialog title={title} class="question" onClose={close}>
      <p class="lead">{text}</p>
      <div class="buttons">
        <button type="button" onClick={close}>
          Cancel
        </button>
        <button
          type="button"
          class="primary"
          onClick={() => {
            close()
            proceed()
          }}
        >
          {answer}
        </button>
      </div>
    </Dialog>
  )
}
