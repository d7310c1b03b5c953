import type { TextTags } from '@rtskit/texttag'
import { contentOf, crowdOf, spawningOf, styleOf } from './design'
import { startCrowd } from './parts/crowd'
import { withSign } from './parts/with-sign'
import type { Size } from './renderers'
import type { Settings } from './settings'

/** Refills the pool with the design. Returns a function that plays some ms of game time. */
export function startHits(tags: TextTags, settings: Settings, size: Size): (ms: number) => void {
  const { follow, merge, mergeWindow, stack, once, format, drift, scale, angle, lift } =
    spawningOf(settings)
  const content = contentOf(settings)
  const style = styleOf(settings)
  const area = { width: size.width * settings.spread, height: size.height * settings.spread }
  tags.clear()
  tags.reducedMotion = settings.reducedMotion
  return startCrowd(tags, { ...area, ...crowdOf(settings) }, (unit) => {
    tags.spawn(content ?? Math.ceil(tags.random() * 99), unit, style, {
      follow,
      merge: merge ? unit : undefined,
      mergeWindow,
      stack: stack ? unit : undefined,
      once: once ? unit.id : undefined,
      format: format ? withSign : undefined,
      drift: drift ? { x: unit.x / 4, y: 40 } : undefined,
      scale,
      angle,
      lift: lift ? { y: -lift } : undefined,
    })
  })
}
