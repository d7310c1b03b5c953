const transforms = ['transform', 'transformOrigin', 'translate', 'scale', 'rotate'] as const

function sameBox(a: DOMRect, b: DOMRect): boolean {
  return a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height
}

/** Keeps a canvas exactly over another element, with a pixel for each device pixel. */
export class CanvasFitter {
  readonly #host: HTMLElement
  readonly #canvas: HTMLCanvasElement
  /** The host's box on the screen when the canvas was last fitted to it. */
  #box: DOMRect | undefined
  #ratio = 0

  constructor(host: HTMLElement, canvas: HTMLCanvasElement, zIndex: number) {
    this.#host = host
    this.#canvas = canvas
    // Reset every property, so that the page's CSS for its own canvas does not apply to this one.
    canvas.style.cssText = `all:initial;position:absolute;pointer-events:none;z-index:${zIndex}`
    canvas.ariaHidden = 'true'
    this.fit()
  }

  /** Call it each frame, because no event reports that an element has moved. */
  fit(ratio = devicePixelRatio): void {
    const host = this.#host
    const canvas = this.#canvas
    const box = host.getBoundingClientRect()
    const hasOtherParent = canvas.parentNode !== host.parentNode
    if (this.#box && sameBox(box, this.#box) && ratio === this.#ratio && !hasOtherParent) return
    this.#box = box
    this.#ratio = ratio
    if (!host.parentNode) canvas.remove()
    else if (hasOtherParent) host.after(canvas)

    const { offsetLeft, offsetTop, clientWidth, clientHeight } = host
    const { style } = canvas
    const own = getComputedStyle(host)
    const [top = 0, right = 0, bottom = 0, left = 0] = [
      own.paddingTop,
      own.paddingRight,
      own.paddingBottom,
      own.paddingLeft,
    ].map((padding) => Number.parseFloat(padding) || 0)
    const width = Math.max(0, clientWidth - left - right)
    const height = Math.max(0, clientHeight - top - bottom)
    // Setting a canvas's size, even to the same value, reallocates it.
    if (canvas.width !== Math.round(width * ratio)) canvas.width = Math.round(width * ratio)
    if (canvas.height !== Math.round(height * ratio)) canvas.height = Math.round(height * ratio)
    style.width = `${width}px`
    style.height = `${height}px`
    style.position = own.position === 'fixed' ? 'fixed' : 'absolute'
    // The canvas gets the host's transform, which pages often use to centre a game.
    for (const name of transforms) style[name] = own[name]
    style.left = style.top = '0'
    const x = offsetLeft + host.clientLeft + left - canvas.offsetLeft
    const y = offsetTop + host.clientTop + top - canvas.offsetTop
    style.left = `${x}px`
    style.top = `${y}px`
  }
}
