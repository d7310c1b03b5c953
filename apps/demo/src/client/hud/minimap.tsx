import type { VNode } from 'preact'
import { useEffect, useRef } from 'preact/hooks'
import { mapSize, type Point } from '../../protocol/space'
import { orderByClick } from '../input/orders'
import { onMap } from '../world/picking'
import { MinimapPainter, minimapPixels } from './minimap-painter'
import type { HudProps } from './props'

const repaintMs = 100

function placeOf({ currentTarget, clientX, clientY }: PointerEvent): Point {
  const { left, bottom, width, height } = (currentTarget as Element).getBoundingClientRect()
  return onMap({
    x: ((clientX - left) / width) * mapSize,
    y: ((bottom - clientY) / height) * mapSize,
  })
}

/** A click or drag looks at a place, and orders can be given on it as on the map. */
export function Minimap({ game: { stage }, match }: HudProps): VNode {
  const canvas = useRef<HTMLCanvasElement>(null)
  useEffect(() => {
    const painter = new MinimapPainter(canvas.current as HTMLCanvasElement, match, stage)
    const timer = setInterval(() => painter.paint(), repaintMs)
    return () => clearInterval(timer)
  }, [match, stage])

  const press = (event: PointerEvent): void => {
    const at = placeOf(event)
    if (!stage.battlefield || orderByClick(match, stage.battlefield.guides, event, { at })) return
    canvas.current?.setPointerCapture(event.pointerId)
    stage.camera.lookAt(at)
  }
  const drag = (event: PointerEvent): void => {
    if (canvas.current?.hasPointerCapture(event.pointerId)) stage.camera.lookAt(placeOf(event))
  }
  return (
    <div class="panel minimap">
      <canvas
        ref={canvas}
        width={minimapPixels}
        height={minimapPixels}
        role="img"
        aria-label="Minimap"
        onPointerDown={press}
        onPointerMove={drag}
      />
    </div>
  )
}
