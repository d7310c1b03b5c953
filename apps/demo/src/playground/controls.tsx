import type { Signal } from '@preact/signals'
import type { VNode } from 'preact'
import { Choice, Field, Slider, Switch } from './inputs'
import { type RendererName, renderers } from './renderers'
import { recipes, stockSamples } from './samples'
import { countOf, mostLabels, type Sample, type Settings, styleOf } from './settings'
import { LookForm, MotionForm } from './style-form'

interface FormProps {
  readonly settings: Settings
  readonly set: (changes: Partial<Settings>) => void
}

const switches = {
  follow: 'moves with its unit',
  merge: 'a unit’s numbers add up',
  once: 'ignores repeats for 10 s',
  format: 'puts + before numbers',
  drift: 'outward, in place of the cone',
  reducedMotion: 'fades in place',
} as const

function Samples({
  samples,
  settings,
  set,
}: FormProps & { samples: Record<string, Sample> }): VNode {
  return (
    <div class="samples">
      {Object.entries(samples).map(([name, sample]) => (
        <button
          key={name}
          type="button"
          aria-pressed={sample.changes === settings.changes}
          onClick={() => set(sample)}
        >
          {name}
        </button>
      ))}
    </div>
  )
}

function LoadForm({ settings, set }: FormProps): VNode {
  return (
    <section>
      <Slider
        label="Labels"
        range={[0, Math.log10(mostLabels), 0.1]}
        value={Math.log10(settings.count)}
        shown={countOf(settings).toLocaleString('en')}
        set={(power) => set({ count: Math.round(Number((10 ** power).toPrecision(2))) })}
      />
      <Choice
        label="Renderer"
        options={Object.keys(renderers) as RendererName[]}
        title={(name) => renderers[name].title}
        value={settings.renderer}
        set={(renderer) => set({ renderer })}
      />
      <Slider
        label="Game speed"
        range={[0, 2, 0.1]}
        value={settings.speed}
        set={(speed) => set({ speed })}
      />
      <Field
        type="text"
        label="Text"
        placeholder="Random numbers"
        value={settings.text}
        set={(text) => set({ text })}
      />
    </section>
  )
}

export function Controls({ state }: { state: Signal<Settings> }): VNode {
  const settings = state.value
  const set: FormProps['set'] = (changes) => {
    state.value = { ...settings, ...changes }
  }
  const style = styleOf(settings)
  const change = (changes: Sample['changes']): void =>
    set({ changes: { ...settings.changes, ...changes } })
  return (
    <div class="forms">
      <LoadForm settings={settings} set={set} />
      <section>
        <h2>Stock styles</h2>
        <Samples samples={stockSamples} settings={settings} set={set} />
        <h2>Recipes</h2>
        <Samples samples={recipes} settings={settings} set={set} />
      </section>
      <LookForm style={style} change={change} />
      <MotionForm style={style} change={change} />
      <section>
        <h2>Spawning</h2>
        {(Object.keys(switches) as (keyof typeof switches)[]).map((name) => (
          <Switch
            key={name}
            label={name}
            hint={switches[name]}
            value={settings[name]}
            set={(on) => set({ [name]: on })}
          />
        ))}
        <Slider label="lift" range={[0, 100]} value={settings.lift} set={(lift) => set({ lift })} />
      </section>
    </div>
  )
}
