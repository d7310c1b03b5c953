import { signal } from '@preact/signals'
import { readStored, store } from '../storage'
import { type CueName, cues } from './cues'
import { Synthesizer } from './synthesizer'

const storageKey = 'beaconfall-muted'

/** Plays the game's sounds, unless the player has muted them. The browser remembers that choice. */
export class Speaker {
  readonly muted = signal(readStored(storageKey) === true)
  #context: AudioContext | undefined
  #synthesizer: Synthesizer | undefined
  readonly #quietUntil = new Map<CueName, number>()

  constructor() {
    // A browser lets sound start only in answer to the player, and a phone may stop it again.
    for (const type of ['pointerup', 'keydown']) addEventListener(type, () => this.#wake(), true)
  }

  toggleMute(): void {
    this.muted.value = !this.muted.value
    store(storageKey, this.muted.value)
    this.#wake()
  }

  play(name: CueName): void {
    const now = performance.now()
    // A context that is not running would save its notes up, and play them all at once later.
    if (this.muted.peek() || this.#context?.state !== 'running') return
    if (now < (this.#quietUntil.get(name) ?? 0)) return
    this.#quietUntil.set(name, now + cues[name].gapMs)
    this.#synthesizer?.play(cues[name])
  }

  #wake(): void {
    if (this.muted.value) return
    this.#context ??= new AudioContext()
    this.#synthesizer ??= new Synthesizer(this.#context)
    void this.#context.resume()
  }
}
