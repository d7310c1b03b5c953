/** Notices when the page's, or the worker's, web fonts change. */
export class FontWatcher {
  readonly #faces = (globalThis.document ?? globalThis).fonts
  #count = this.#faces.size
  readonly #onLoad = (): void => {
    this.#count = -1
  }

  constructor() {
    this.#faces.addEventListener('loadingdone', this.#onLoad)
  }

  /**
   * Whether they have changed since the last call. It also compares their number, because a font
   * that is loaded first and added afterwards fires no event.
   */
  changed(): boolean {
    const before = this.#count
    this.#count = this.#faces.size
    return before !== this.#count
  }

  /** Whether a list of families names a web font, which may still be loading. */
  declares(families: string): boolean {
    const plain = (name: string): string => name.replace(/["']/g, '').trim().toLowerCase()
    const names = families.split(',').map(plain)
    return [...this.#faces].some(({ family }) => names.includes(plain(family)))
  }

  destroy(): void {
    this.#faces.removeEventListener('loadingdone', this.#onLoad)
  }
}
