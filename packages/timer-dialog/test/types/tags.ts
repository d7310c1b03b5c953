// `tsc` checks this file. It is never run.
import { expectTypeOf } from 'vitest'
import { type Json, TimerDialogs, Timers } from '../../src'
import { createNatives } from '../../src/jass'

interface Place {
  x: number
  y: number
}

interface Wave {
  name: string
  at: Place
  path?: readonly Place[]
}

const timers = new Timers<Wave>()
const timer = timers.create({ tag: { name: 'north', at: { x: 1, y: 2 } } })
expectTypeOf(timer.tag).toEqualTypeOf<Wave | undefined>()
timers.on('expired', ({ tag }) => expectTypeOf(tag).toEqualTypeOf<Wave | undefined>())
expectTypeOf(new Timers().create().tag).toEqualTypeOf<Json | undefined>()
new Timers<'dawn' | 'dusk' | Wave>().create({ tag: 'dawn' })

// Dialogs and natives take timers with any type of tag.
const dialogs = new TimerDialogs({ timers })
dialogs.create(timer).setTimer(timer)
createNatives({ timers, dialogs }).TimerStart(timer, 1, false, null)

// @ts-expect-error: this tag has no `at`.
timers.create({ tag: { name: 'south' } })
// @ts-expect-error: a function cannot be saved.
new Timers<{ run: () => void }>()
// @ts-expect-error: a Date cannot be saved.
new Timers<{ when: Date }>()
// @ts-expect-error: dialogs are not timers.
new TimerDialogs({ timers: dialogs })

// A snapshot shows nothing of its layout.
expectTypeOf(timers.snapshot()).toEqualTypeOf<{
  readonly kind: 'timers'
  readonly version: number
}>()
expectTypeOf(dialogs.snapshot()).not.toHaveProperty('dialogs')
