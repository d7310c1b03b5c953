import type { VNode } from 'preact'
import { Links } from './links'

export function NoWebGL(): VNode {
  return (
    <section class="panel sheet" role="alert">
      <h1>Beaconfall needs WebGL 2</h1>
      <p>
        This browser did not provide it. Turn on graphics acceleration in its settings, or try
        another browser.
      </p>
      <Links />
    </section>
  )
}
