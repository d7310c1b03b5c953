/** Notices when the page's, or the worker's, web fonts change. */
export class FontWatch {
  readonly #faces = (globalThis.document ?? globalThis).fonts
  #count = this.#faces.size
  readonly #onLoad = (): void => {
    this.#count = -1
  }

  constructor() {
    this.#faces.addEventListener('loadingdone', this.#onLoad)
  }

  /** Since the last call. A face that was loaded first and added afterwards fires no event. */
  changed(): boolean {
    const before = this.#count
    this.#count = this.#faces.size
    return before !== this.#count
  }

  destroy(): void {
    this.#faces.removeEventListener('loadingdone', this.#onLoad)
  }
}
