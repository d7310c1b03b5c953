/** A canvas that fills a page at its pixel ratio, for the panels' browser tests. */
export function createCanvas() {
  const canvas = document.body.appendChild(document.createElement('canvas'))
  canvas.width = Math.round(innerWidth * devicePixelRatio)
  canvas.height = Math.round(innerHeight * devicePixelRatio)
  canvas.style.cssText = `display: block; width: ${innerWidth}px; height: ${innerHeight}px;
    background: linear-gradient(200deg, #7d9a55, #3f5f3b 40%, #2b4236)`
  const context = canvas.getContext('2d', { willReadFrequently: true })
  context.scale(devicePixelRatio, devicePixelRatio)
  return { context, screen: { width: innerWidth, height: innerHeight } }
}

/** The rectangle round every pixel that passes a test, in CSS pixels. */
export function inkBounds(context, test = ([, , , alpha]) => alpha > 0) {
  const { data, width, height } = context.getImageData(
    0,
    0,
    context.canvas.width,
    context.canvas.height,
  )
  const edges = { left: width, top: height, right: 0, bottom: 0 }
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 3] === 0 || !test(data.subarray(at, at + 4))) continue
    const [x, y] = [(at / 4) % width, Math.floor(at / 4 / width)]
    edges.left = Math.min(edges.left, x)
    edges.top = Math.min(edges.top, y)
    edges.right = Math.max(edges.right, x + 1)
    edges.bottom = Math.max(edges.bottom, y + 1)
  }
  return Object.fromEntries(
    Object.entries(edges).map(([edge, at]) => [edge, at / devicePixelRatio]),
  )
}
