/** One tone or burst of noise, which starts loud and fades. */
export interface Note {
  readonly wave: OscillatorType | 'noise'
  /** The pitch at the start and at the end, in Hz. Noise is filtered to this pitch. */
  readonly hertz: readonly [from: number, to: number]
  /** From the start of the cue. */
  readonly delayMs?: number
  readonly ms: number
  /** From 0 to 1. */
  readonly volume: number
}

/** A sound of the game. */
export interface Cue {
  readonly notes: readonly Note[]
  /** The least real time between two plays, so that a battle or a fast game does not roar. */
  readonly gapMs: number
}

/** Notes of a steady pitch, each `stepMs` after the one before. */
function melody(pitches: number[], stepMs: number, voice: Omit<Note, 'hertz'>): Note[] {
  return pitches.map((pitch, step) => ({ ...voice, hertz: [pitch, pitch], delayMs: step * stepMs }))
}

export const cues = {
  move: { gapMs: 80, notes: [{ wave: 'triangle', hertz: [420, 640], ms: 110, volume: 0.3 }] },
  attack: { gapMs: 80, notes: melody([220, 330], 70, { wave: 'sawtooth', ms: 150, volume: 0.16 }) },
  work: { gapMs: 80, notes: melody([520, 390], 70, { wave: 'triangle', ms: 80, volume: 0.3 }) },
  coin: { gapMs: 400, notes: melody([1568, 2093], 60, { wave: 'sine', ms: 180, volume: 0.08 }) },
  bounty: {
    gapMs: 250,
    notes: melody([1319, 1760, 2093, 2637], 50, { wave: 'sine', ms: 220, volume: 0.13 }),
  },
  hit: {
    gapMs: 110,
    notes: [
      { wave: 'noise', hertz: [2400, 700], ms: 90, volume: 0.3 },
      { wave: 'sine', hertz: [190, 70], ms: 90, volume: 0.2 },
    ],
  },
  death: {
    gapMs: 250,
    notes: [
      { wave: 'noise', hertz: [700, 150], ms: 350, volume: 0.4 },
      { wave: 'triangle', hertz: [240, 55], ms: 350, volume: 0.25 },
    ],
  },
  refusal: { gapMs: 300, notes: melody([165, 139], 110, { wave: 'square', ms: 130, volume: 0.1 }) },
  news: { gapMs: 1000, notes: melody([659, 880], 110, { wave: 'sine', ms: 400, volume: 0.18 }) },
  warning: {
    gapMs: 2000,
    notes: melody([392, 294, 392, 294], 190, { wave: 'sawtooth', ms: 320, volume: 0.18 }),
  },
  victory: {
    gapMs: 2000,
    notes: melody([392, 523, 659, 784], 170, { wave: 'triangle', ms: 900, volume: 0.25 }),
  },
  defeat: {
    gapMs: 2000,
    notes: melody([392, 311, 262, 196], 260, { wave: 'triangle', ms: 900, volume: 0.25 }),
  },
} satisfies Record<string, Cue>

export type CueName = keyof typeof cues
