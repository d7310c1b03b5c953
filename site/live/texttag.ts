import { camera2d, TextTags } from '@rtskit/texttag'
import { CanvasTextRenderer } from '@rtskit/texttag/canvas'
import { combat, gold } from '@rtskit/texttag/presets'

export function start(element: HTMLElement): (ms: number) => void {
  element.innerHTML = '<button>Hit</button><button>Earn gold</button><canvas></canvas>'
  const [hit, earn] = element.querySelectorAll('button')
  const canvas = element.querySelector('canvas') as HTMLCanvasElement
  const context = canvas.getContext('2d') as CanvasRenderingContext2D

  const tags = new TextTags()
  const renderer = new CanvasTextRenderer(context, tags)
  const ogre = { x: 0, y: 170 }
  const options = { stack: ogre }
  hit?.addEventListener('click', () => tags.spawn(20 + Math.random() * 200, ogre, combat, options))
  earn?.addEventListener('click', () => tags.spawn('+10', ogre, gold, options))

  return (ms) => {
    const { clientWidth: width, clientHeight: height } = canvas
    // Setting the size also clears the canvas.
    canvas.width = width * devicePixelRatio
    canvas.height = height * devicePixelRatio
    ogre.x = width / 2
    context.font = `${40 * devicePixelRatio}px sans-serif`
    context.textAlign = 'center'
    context.fillText('👹', canvas.width / 2, canvas.height - 10)
    tags.advance(ms)
    renderer.draw(camera2d({ width, height }))
  }
}
