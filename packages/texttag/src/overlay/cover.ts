const transforms = ['transform', 'transformOrigin', 'translate', 'scale', 'rotate'] as const

function sameBox(a: DOMRect, b: DOMRect): boolean {
  return a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height
}

/** Keeps a canvas exactly over another element, with a pixel for each device pixel. */
export class Cover {
  readonly #host: HTMLElement
  readonly #canvas: HTMLCanvasElement
  /** The host's box on the screen when it was last covered. */
  #box: DOMRect | undefined
  #ratio = 0

  constructor(host: HTMLElement, canvas: HTMLCanvasElement, zIndex: number) {
    this.#host = host
    this.#canvas = canvas
    // Reset, so that the page's rules for its own canvas do not give this one a background.
    canvas.style.cssText = `all:initial;position:absolute;pointer-events:none;z-index:${zIndex}`
    canvas.ariaHidden = 'true'
    this.fit()
  }

  /** Nothing reports that an element has moved, so each frame asks. */
  fit(ratio = devicePixelRatio): void {
    const host = this.#host
    const canvas = this.#canvas
    const box = host.getBoundingClientRect()
    const adrift = canvas.parentNode !== host.parentNode
    if (this.#box && sameBox(box, this.#box) && ratio === this.#ratio && !adrift) return
    this.#box = box
    this.#ratio = ratio
    if (!host.parentNode) canvas.remove()
    else if (adrift) host.after(canvas)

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
    // Setting a canvas's size, even to what it is, reallocates it.
    if (canvas.width !== Math.round(width * ratio)) canvas.width = Math.round(width * ratio)
    if (canvas.height !== Math.round(height * ratio)) canvas.height = Math.round(height * ratio)
    style.width = `${width}px`
    style.height = `${height}px`
    style.position = own.position === 'fixed' ? 'fixed' : 'absolute'
    // A host centred by a transform is covered by the same transform.
    for (const name of transforms) style[name] = own[name]
    style.left = style.top = '0'
    const x = offsetLeft + host.clientLeft + left - canvas.offsetLeft
    const y = offsetTop + host.clientTop + top - canvas.offsetTop
    style.left = `${x}px`
    style.top = `${y}px`
  }
}
