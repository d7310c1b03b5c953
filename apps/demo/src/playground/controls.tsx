import type { VNode } from 'preact'
import { stringify } from 'safe-stable-stringify'
import { mostLabels, namesOf, ranges } from './choices'
import { countOf } from './design'
import { Choice, Field, Slider, Switch } from './inputs'
import { LookForm } from './look-form'
import { MotionForm } from './motion-form'
import { renderers } from './renderers'
import { recipes, stockSamples } from './samples'
import type { Sample } from './settings'
import { SpawnForm } from './spawn-form'
import { set, settings } from './state'

function Samples({ samples }: { samples: Record<string, Sample> }): VNode {
  const { preset, changes, spawning, text } = settings.value
  const shown = stringify({ preset, changes, spawning, text })
  return (
    <div class="samples">
      {Object.entries(samples).map(([name, sample]) => (
        <button
          key={name}
          type="button"
          aria-pressed={stringify(sample) === shown}
          onClick={() => set(sample)}
        >
          {name}
        </button>
      ))}
    </div>
  )
}

function StageForm(): VNode {
  const { count, renderer, speed, spread, textScale, reducedMotion, text } = settings.value
  return (
    <section>
      <Field
        type="text"
        label="Text"
        placeholder="Random numbers"
        value={text}
        set={(text) => set({ text })}
      />
      <Choice
        label="Renderer"
        options={namesOf(renderers)}
        title={(name) => renderers[name].title}
        value={renderer}
        set={(renderer) => set({ renderer })}
      />
      <Slider
        label="Labels"
        range={[0, Math.log10(mostLabels), 0.1]}
        value={Math.log10(count)}
        shown={countOf(settings.value).toLocaleString('en')}
        set={(power) => set({ count: Math.round(Number((10 ** power).toPrecision(2))) })}
      />
      <Slider
        label="Game speed"
        range={ranges.speed}
        value={speed}
        set={(speed) => set({ speed })}
      />
      <Slider
        label="Spread"
        range={ranges.spread}
        value={spread}
        set={(spread) => set({ spread })}
      />
      <Slider
        label="textScale"
        range={ranges.textScale}
        value={textScale}
        set={(textScale) => set({ textScale })}
      />
      <Switch
        label="reducedMotion"
        hint="fades in place"
        value={reducedMotion}
        set={(reducedMotion) => set({ reducedMotion })}
      />
    </section>
  )
}

export function Controls(): VNode {
  return (
    <div class="forms">
      <section>
        <h2>Recipes</h2>
        <Samples samples={recipes} />
        <h2>Stock styles</h2>
        <Samples samples={stockSamples} />
      </section>
      <StageForm />
      <LookForm />
      <MotionForm />
      <SpawnForm />
    </div>
  )
}
