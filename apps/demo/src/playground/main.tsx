import './playground.css'
import { render, type VNode } from 'preact'
import { addressOf } from './address'
import { codeFor } from './code'
import { Controls } from './controls'
import { CopyButton } from './copy-button'
import { Show } from './show'
import { notice, settings } from './state'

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
      <CopyButton name="link" text={addressOf(settings.value)} />
      <CopyButton name="code" text={code} />
      <pre>{code}</pre>
    </section>
  )
}

function Notice(): VNode | null {
  if (!notice.value) return null
  return (
    <p class="notice" role="alert">
      {notice}
    </p>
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
    <div class="panels">
      <Controls />
      <Code />
    </div>
    <section class="stage" aria-label="Labels on show" ref={(stage) => stage?.append(show.element)}>
      <Notice />
      <Cost />
    </section>
  </main>,
  document.body,
)
