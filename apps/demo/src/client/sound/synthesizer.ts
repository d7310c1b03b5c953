import type { Cue, Note } from './cues'

/** A note rises for this many seconds, because a sudden start is heard as a click. */
const riseSeconds = 0.005

/** Makes the sound of a cue from oscillators and noise. */
export class Synthesizer {
  readonly #context: BaseAudioContext
  /** Keeps many sounds at once from being too loud. */
  readonly #output: DynamicsCompressorNode
  readonly #noise: AudioBuffer

  constructor(context: BaseAudioContext) {
    const { sampleRate } = context
    this.#context = context
    this.#output = new DynamicsCompressorNode(context)
    this.#output.connect(context.destination)
    this.#noise = new AudioBuffer({ length: sampleRate, sampleRate })
    const samples = Float32Array.from({ length: sampleRate }, () => Math.random() * 2 - 1)
    this.#noise.copyToChannel(samples, 0)
  }

  play({ notes }: Cue): void {
    for (const note of notes) this.#playNote(note)
  }

  #playNote({ wave, hertz, delayMs = 0, ms, volume }: Note): void {
    const context = this.#context
    const start = context.currentTime + delayMs / 1000
    const end = start + ms / 1000
    const source =
      wave === 'noise'
        ? new AudioBufferSourceNode(context, { buffer: this.#noise })
        : new OscillatorNode(context, { type: wave })
    const pitched =
      source instanceof OscillatorNode
        ? source
        : new BiquadFilterNode(context, { type: 'bandpass' })
    if (pitched !== source) source.connect(pitched)
    pitched.frequency.setValueAtTime(hertz[0], start).exponentialRampToValueAtTime(hertz[1], end)
    const loudness = new GainNode(context, { gain: 0 })
    loudness.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(volume, start + riseSeconds)
      .exponentialRampToValueAtTime(volume / 100, end)
    pitched.connect(loudness).connect(this.#output)
    source.start(start)
    source.stop(end)
  }
}
