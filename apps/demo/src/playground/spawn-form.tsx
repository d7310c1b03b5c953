import type { VNode } from 'preact'
import { namesOf, ranges } from './choices'
import { Slider, Switch } from './inputs'
import type { Sample } from './settings'
import { set, settings } from './state'

const switches = {
  follow: 'moves with its unit',
  stack: 'a unit’s labels form a column',
  merge: 'a unit’s numbers add up',
  once: 'ignores repeats for 10 s',
  format: 'puts + before gains',
  drift: 'outward, in place of the cone',
}

const sliderDefaults = { scale: 1, angle: 0, lift: 0 }

export function SpawnForm(): VNode {
  const { spawning } = settings.value
  const change = (fields: Sample['spawning']): void => set({ spawning: { ...spawning, ...fields } })
  return (
    <section>
      <h2>Spawning</h2>
      {namesOf(switches).map((name) => (
        <Switch
          key={name}
          label={name}
          hint={switches[name]}
          value={spawning[name] ?? false}
          set={(on) => change({ [name]: on })}
        />
      ))}
      <Slider
        label="mergeWindow"
        range={ranges.mergeWindow}
        value={spawning.mergeWindow ?? 0}
        shown={String(spawning.mergeWindow || 'none')}
        set={(mergeWindow) => change({ merge: true, mergeWindow })}
      />
      {namesOf(sliderDefaults).map((name) => (
        <Slider
          key={name}
          label={name}
          range={ranges[name]}
          value={spawning[name] ?? sliderDefaults[name]}
          set={(value) => change({ [name]: value })}
        />
      ))}
    </section>
  )
}
