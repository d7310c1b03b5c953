import type { IconImage, RendererOptions } from '../renderer-options'

/** The picture with a name, once it can be drawn. */
export function readyIcon({ icons }: RendererOptions, name: string): IconImage | undefined {
  const image = icons && Object.hasOwn(icons, name) ? icons[name] : undefined
  if (!image) return undefined
  const ready = 'complete' in image ? image.complete && image.naturalWidth > 0 : image.width > 0
  return ready ? image : undefined
}
