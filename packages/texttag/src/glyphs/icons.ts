import type { ResolvedStyle } from '../style/resolve'

/** A picture that a style's `icon` can name, or that holds a bitmap font. */
export type IconImage = HTMLImageElement | HTMLCanvasElement | ImageBitmap | OffscreenCanvas

/** The part of a renderer's options that holds the pictures. It is read each time one is needed. */
export interface IconOptions {
  readonly icons?: Readonly<Record<string, IconImage | undefined>>
}

export function isReady(image: IconImage): boolean {
  return 'complete' in image ? image.complete && image.naturalWidth > 0 : image.width > 0
}

/** The picture with this name, or `undefined` if it is missing or still loading. */
export function readyIcon({ icons }: IconOptions, name: string): IconImage | undefined {
  const image = icons && Object.hasOwn(icons, name) ? icons[name] : undefined
  return image && isReady(image) ? image : undefined
}

/** The width and height of a style's icon in device pixels, or 0 if it has none. */
export function iconSize({ icon }: ResolvedStyle, ratio: number): number {
  return icon ? Math.max(1, Math.round(icon.size * ratio)) : 0
}
