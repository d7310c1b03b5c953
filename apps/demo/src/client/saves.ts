import { signal } from '@preact/signals'
import type { Host } from './connection'
import { download } from './download'

const storageKey = 'beaconfall-save'

/** This is far more than any save needs, and enough for the largest maps. */
const maxFileBytes = 256 * 2 ** 20

/** The result of the last save, load or dropped file. */
export interface FileReport {
  readonly text: string
  readonly failed: boolean
}

/** Passes saves and rules files between the browser and the host. */
export class Saves {
  readonly report = signal<FileReport | null>(null)
  readonly #host: Host
  /** What to do with each save that has been asked for. */
  readonly #keepers: ((save: string) => void)[] = []
  /** The message to show if the host accepts the last file that was sent to it. */
  #onceOpened: string | undefined

  constructor(host: Host) {
    this.#host = host
    host.listen((reply) => {
      if (reply.kind === 'saved') this.#attempt(() => this.#keepers.shift()?.(reply.save))
      else this.#say(reply.message, true)
    })
  }

  saveInBrowser(): void {
    this.#save((save) => {
      localStorage.setItem(storageKey, save)
      this.#say('Saved in this browser.')
    })
  }

  saveAsFile(): void {
    this.#save((save) => download('beaconfall-save.json', save))
  }

  loadFromBrowser(): void {
    this.#attempt(() => {
      const save = localStorage.getItem(storageKey)
      if (save === null) throw new Error('There is no save in this browser yet.')
      this.#load(save)
    })
  }

  /** Takes a `.json` file as a save, and anything else as rules. */
  open(file: File): void {
    this.#attempt(async () => {
      const { name } = file
      if (file.size > maxFileBytes) throw new Error(`${name} is over the limit of 256 MB.`)
      if (/\.json$/i.test(name)) return this.#load(await file.text())
      const bytes = new Uint8Array(await file.arrayBuffer())
      this.#onceOpened = `A new game under the rules of ${name}.`
      this.#host.request({ kind: 'rules', name, bytes })
    })
  }

  matchOpened(): void {
    if (this.#onceOpened) this.#say(this.#onceOpened)
    else this.report.value = null
  }

  #save(keep: (save: string) => void): void {
    this.#keepers.push(keep)
    this.#host.request({ kind: 'save' })
  }

  #load(save: string): void {
    this.#onceOpened = 'Game loaded.'
    this.#host.request({ kind: 'load', save })
  }

  /** Storage can be full or forbidden, and a file can be unreadable. */
  async #attempt(action: () => unknown): Promise<void> {
    try {
      await action()
    } catch (error) {
      this.#say((error as Error).message, true)
    }
  }

  #say(text: string, failed = false): void {
    const report = { text, failed }
    this.#onceOpened = undefined
    this.report.value = report
    setTimeout(
      () => {
        if (this.report.value === report) this.report.value = null
      },
      failed ? 12_000 : 6000,
    )
  }
}
