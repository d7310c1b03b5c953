import './playground.css'
import { signal } from '@preact/signals'
import { render, type VNode } from 'preact'
import { codeFor } from './code'
import { Controls } from './controls'
import { recipes } from './samples'
import type { Settings } from './settings'
import { Show } from './show'

const settings = signal<Settings>({
  ...recipes['Heavy hit'],
  renderer: 'three',
  count: 50,
  speed: 1,
  reducedMotion: matchMedia('(prefers-reduced-motion: reduce)').matches,
  follow: false,
  merge: false,
  once: false,
  format: false,
  drift: false,
  lift: 0,
})

const show = new Show(settings)

function Cost(): VNode | null {
  const cost = show.meter.mean.value
  if (show.failure.value)
    return (
      <p class="cost refusal" role="alert">
        {show.failure}
      </p>
    )
  if (!cost) return null
  const figures = {
    'Labels alive': cost.labels.toLocaleString('en'),
    'Spawn and advance': `${cost.update.toFixed(2)} ms`,
    'Draw, on the CPU': `${cost.draw.toFixed(2)} ms`,
    'Frames a second': (1000 / cost.interval).toFixed(cost.interval > 100 ? 1 : 0),
  }
  return (
    <dl class="cost">
      {Object.entries(figures).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  )
}

function Code(): VNode {
  const code = codeFor(settings.value)
  return (
    <section class="code" aria-label="Code">
      <button type="button" onClick={() => navigator.clipboard.writeText(code)}>
        Copy
      </button>
      <pre>{code}</pre>
    </section>
  )
}

render(
  <main class="playground">
    <header>
      <h1>Text playground</h1>
      <p>Floating text from @rtskit/texttag</p>
      <a href="./">Play Beaconfall</a>
      <a href="docs/">Manual and API</a>
    </header>
    <Controls state={settings} />
    <section class="stage" aria-label="Labels on show" ref={(stage) => stage?.append(show.element)}>
      <Cost />
    </section>
    <Code />
  </main>,
  document.body,
)
