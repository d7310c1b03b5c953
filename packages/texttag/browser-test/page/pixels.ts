/** A copy of a canvas. Call it in the task that drew, before WebGL clears its buffer. */
export function capture(canvas) {
  const copy = new OffscreenCanvas(canvas.width, canvas.height)
  const context = copy.getContext('2d', { willReadFrequently: true })
  context.drawImage(canvas, 0, 0)
  return context.getImageData(0, 0, canvas.width, canvas.height)
}

const visible = (_r, _g, _b, alpha) => alpha > 24

/**
 * The pixels that pass a test: how many, their box and its centre in device pixels, their greatest
 * alpha, and the share of them that is nearly opaque.
 */
export function ink({ data, width }, test = visible) {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity }
  let count = 0
  let solid = 0
  let alpha = 0
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 3] === 0 || !test(data[at], data[at + 1], data[at + 2], data[at + 3])) continue
    const x = (at / 4) % width
    const y = Math.floor(at / 4 / width)
    box.left = Math.min(box.left, x)
    box.right = Math.max(box.right, x + 1)
    box.top = Math.min(box.top, y)
    box.bottom = Math.max(box.bottom, y + 1)
    alpha = Math.max(alpha, data[at + 3])
    if (data[at + 3] > 240) solid++
    count++
  }
  const { left, top, right, bottom } = box
  const centre = { x: (left + right) / 2, y: (top + bottom) / 2 }
  const size = { width: right - left, height: bottom - top }
  return { count, alpha, solid: solid / count, ...box, ...centre, ...size }
}

/** A test for nearly opaque pixels of about one colour. */
export const colored = (red, green, blue) => (r, g, b, alpha) =>
  alpha > 200 && Math.max(Math.abs(r - red), Math.abs(g - green), Math.abs(b - blue)) < 40

/**
 * How many pixels of either picture have no like in the other, within `reach` pixels and
 * `tolerance` of each premultiplied channel.
 */
export function unlike(first, second, reach = 0, tolerance = 2) {
  const { width } = first
  const oneWay = ({ data: a }, { data: b }) => {
    let count = 0
    for (let at = 0; at < a.length; at += 4) {
      if (a[at + 3] === 0) continue
      let missing = false
      for (let channel = 0; channel < 4; channel++) {
        const level = (data, i) => (channel < 3 ? data[i + channel] / 255 : 1) * data[i + 3]
        let least = 255
        let most = 0
        for (let dy = -reach; dy <= reach; dy++) {
          for (let dx = -reach; dx <= reach; dx++) {
            const near = level(b, at + (dy * width + dx) * 4) || 0
            least = Math.min(least, near)
            most = Math.max(most, near)
          }
        }
        missing ||= level(a, at) < least - tolerance || level(a, at) > most + tolerance
      }
      if (missing) count++
    }
    return count
  }
  return oneWay(first, second) + oneWay(second, first)
}
