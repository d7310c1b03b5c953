import { type ReadonlySignal, signal } from '@preact/signals'
import type { HostReply, SaveSlot } from '../protocol/host'
import type { Viewpoint } from '../protocol/viewpoint'
import type { Host } from './connection'
import { download } from './download'
import type { Match } from './match'
import { clearSlot, readSlot, writeSlot } from './save-storage'

/** This is far more than any save needs, and enough for the largest maps. */
const maxFileBytes = 256 * 2 ** 20

const autosaveMs = 2000

/** The result of the last save, load or dropped file. */
export interface FileReport {
  readonly text: string
  readonly failed: boolean
}

/** What the player is asked before something is lost. */
export interface Question {
  readonly title: string
  readonly text: string
  /** The label of the button that goes ahead. */
  readonly answer: string
  proceed(): void
}

/** The parts of the game that are saved. */
interface SavedGame {
  readonly match: ReadonlySignal<Match | undefined>
  readonly viewpoint: Viewpoint | undefined
  resume(viewpoint: Viewpoint): void
}

type Prepared = Extract<HostReply, { kind: 'prepared' }>

/** Saves, loads and restarts a single-player match, and asks first if that would lose anything. */
export class Saves {
  readonly report = signal<FileReport | null>(null)
  readonly question = signal<Question | null>(null)
  readonly #host: Host
  readonly #game: SavedGame
  /** The match that the host has been told to open. */
  #opening: Prepared | undefined
  /** The match's `changes` when the player last saved it, and at its last autosave. */
  #savedAt = 0
  #autosavedAt = 0
  #hasPlayed = false
  /** Whether the last thing to be loaded was the autosave, which the next match overwrites. */
  #continues = false
  #autosaveFails = false

  constructor(host: Host, game: SavedGame) {
    this.#host = host
    this.#game = game
    host.listen((reply) => {
      if (reply.kind === 'saved') this.#attempt(() => this.#keep(reply.slot, reply.save))
      else if (reply.kind === 'prepared') this.#offer(reply)
      else this.#say(reply.message, true)
    })
    setInterval(() => this.#autosave(), autosaveMs)
  }

  /** The unfinished match of an earlier visit, until the player has played in this one. */
  get earlierSlot(): 'autosave' | 'browser' | undefined {
    if (this.#hasPlayed) return undefined
    return (['autosave', 'browser'] as const).find((slot) => readSlot(slot) !== null)
  }

  restart(): void {
    this.#leaveMatch('Restart?', 'Restart', this.#host.restart)
  }

  saveInBrowser(): void {
    const proceed = (): void => this.#save('browser')
    if (readSlot('browser') === null) proceed()
    else {
      const text = 'This browser holds one save. The one that is there now will be lost.'
      this.question.value = { title: 'Replace the save?', text, answer: 'Replace it', proceed }
    }
  }

  saveAsFile(): void {
    this.#save('file')
  }

  loadFromBrowser(slot: 'autosave' | 'browser' = 'browser'): void {
    const save = readSlot(slot)
    this.#continues = slot === 'autosave'
    if (save === null) this.#say('There is no save in this browser yet.', true)
    else this.#host.request({ kind: 'load', save })
  }

  /** Takes a `.json` file as a save, and anything else as rules. */
  open(files: readonly File[]): void {
    const [file] = files
    if (!file) return
    this.#continues = false
    this.#attempt(async () => {
      const { name } = file
      // Each file holds a whole set of rules, and files that are dropped together have no order.
      if (files.length > 1) throw new Error(`That was ${files.length} files. Drop one at a time.`)
      if (file.size > maxFileBytes) throw new Error(`${name} is over the limit of 256 MB.`)
      if (/\.json$/i.test(name))
        return this.#host.request({ kind: 'load', save: await file.text() })
      const bytes = new Uint8Array(await file.arrayBuffer())
      this.#host.request({ kind: 'rules', file: { name, bytes } })
    })
  }

  matchOpened(): void {
    const opened = this.#opening
    this.#opening = undefined
    this.#savedAt = opened && this.#continues ? -1 : 0
    this.#autosavedAt = 0
    this.report.value = null
    if (!opened) return
    if (opened.viewpoint) this.#game.resume(opened.viewpoint)
    // From now on, Continue opens the loaded match.
    if (!opened.rules) this.#save('autosave')
    this.#say(opened.rules ? `A new game under the rules of ${opened.rules}.` : 'Game loaded.')
  }

  get #changes(): number {
    return this.#game.match.value?.changes ?? 0
  }

  get #isOver(): boolean {
    return Boolean(this.#game.match.value?.hud.value.outcome)
  }

  #leaveMatch(title: string, answer: string, proceed: () => void): void {
    if (this.#changes === this.#savedAt || this.#isOver) proceed()
    else {
      const text = 'The match that you are playing is not saved, and will be lost.'
      this.question.value = { title, text, answer, proceed }
    }
  }

  #offer(prepared: Prepared): void {
    const proceed = (): void => {
      this.#opening = prepared
      this.#host.request({ kind: 'open' })
    }
    if (!prepared.rules) this.#leaveMatch('Load the save?', 'Load it', proceed)
    else this.#leaveMatch('Start under new rules?', 'Start a new game', proceed)
  }

  #autosave(): void {
    if (this.#changes !== this.#autosavedAt) this.#save('autosave')
  }

  #save(slot: SaveSlot): void {
    this.#host.request({ kind: 'save', slot, viewpoint: this.#game.viewpoint })
  }

  #keep(slot: SaveSlot, save: string): void {
    if (slot === 'autosave') this.#keepAutosave(save)
    if (slot === 'file') download('beaconfall-save.json', save)
    if (slot === 'browser') {
      writeSlot(slot, save)
      this.#say('Saved in this browser.')
    }
    if (slot === 'file' || slot === 'browser') this.#savedAt = this.#changes
  }

  /** A failure is reported once, and not again until an autosave has succeeded. */
  #keepAutosave(save: string): void {
    this.#hasPlayed = true
    this.#autosavedAt = this.#changes
    try {
      if (this.#isOver) clearSlot('autosave')
      else writeSlot('autosave', save)
      this.#autosaveFails = false
    } catch (error) {
      if (!this.#autosaveFails) this.#say((error as Error).message, true)
      this.#autosaveFails = true
    }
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
    this.report.value = report
    setTimeout(
      () => {
        if (this.report.value === report) this.report.value = null
      },
      failed ? 12_000 : 6000,
    )
  }
}
