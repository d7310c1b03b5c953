/** Keeps a canvas exactly over another element, with a pixel for each device pixel. */
export class Cover {
  readonly #host: HTMLElement
  readonly #canvas: HTMLCanvasElement
  /** The host's box when it was last covered. */
  #left = Number.NaN
  #top = 0
  #width = 0
  #height = 0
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
    const { offsetLeft, offsetTop, clientWidth, clientHeight } = host
    const adrift = canvas.parentNode !== host.parentNode
    const same = offsetLeft === this.#left && offsetTop === this.#top && ratio === this.#ratio
    if (same && clientWidth === this.#width && clientHeight === this.#height && !adrift) return
    this.#left = offsetLeft
    this.#top = offsetTop
    this.#width = clientWidth
    this.#height = clientHeight
    this.#ratio = ratio
    if (host.parentNode) host.after(canvas)
    else canvas.remove()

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
    style.transform = own.transform
    style.transformOrigin = own.transformOrigin
    style.left = style.top = '0'
    const x = offsetLeft + host.clientLeft + left - canvas.offsetLeft
    const y = offsetTop + host.clientTop + top - canvas.offsetTop
    style.left = `${x}px`
    style.top = `${y}px`
  }
}
