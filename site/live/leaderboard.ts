import { Leaderboards } from '@rtskit/leaderboard'
import { drawPanel, layoutLeaderboard, measureWith } from '@rtskit/leaderboard/hud'

export function start(element: HTMLElement): (ms: number) => void {
  const boards = new Leaderboards()
  const board = boards.create({ label: 'Kills', style: { showRanks: true } })
  board.keepSorted('value', 'descending')
  boards.assign(0, board)
  board.display(true)

  for (const [player, name] of ['Red', 'Blue', 'Teal'].entries()) {
    const row = board.add({ player, label: name })
    const button = element.appendChild(document.createElement('button'))
    button.textContent = `${name} scores`
    button.onclick = () => row.update({ value: row.value + 1 })
  }

  const canvas = element.appendChild(document.createElement('canvas'))
  const context = canvas.getContext('2d') as CanvasRenderingContext2D
  const options = { measure: measureWith(context), theme: { scale: 4 } }
  return () => {
    const screen = { width: canvas.clientWidth, height: canvas.clientHeight }
    // Setting the size also clears the canvas.
    canvas.width = screen.width * devicePixelRatio
    canvas.height = screen.height * devicePixelRatio
    context.scale(devicePixelRatio, devicePixelRatio)
    drawPanel(context, layoutLeaderboard(boards.view(0), { ...options, screen }))
  }
}
