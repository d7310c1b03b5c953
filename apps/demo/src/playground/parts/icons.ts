/** The pictures that a style's `icon` can name. */
export function drawIcons(): Record<'coin' | 'heart', HTMLCanvasElement> {
  const draw = (...layers: [color: string, path: string][]): HTMLCanvasElement => {
    const image = Object.assign(document.createElement('canvas'), { width: 64, height: 64 })
    const pen = image.getContext('2d') as CanvasRenderingContext2D
    for (const [color, path] of layers) {
      pen.fillStyle = color
      pen.fill(new Path2D(path))
    }
    return image
  }
  return {
    coin: draw(
      ['#b87a14', 'M2 32a30 30 0 1 0 60 0a30 30 0 1 0-60 0'],
      ['#ffd23e', 'M8 32a24 24 0 1 0 48 0a24 24 0 1 0-48 0'],
      ['#b87a14', 'M32 17l11 15-11 15-11-15z'],
    ),
    heart: draw(['#ff5a6e', 'M32 60L7 34A16 16 0 0 1 32 14A16 16 0 0 1 57 34z']),
  }
}
