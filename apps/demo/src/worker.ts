import type { FromWorker, ToWorker } from './protocol/host'
import { SoloHost } from './sim/solo-host'

const files = import.meta.glob<string>('./**/*', {
  base: '../data',
  query: '?raw',
  import: 'default',
  eager: true,
})

const host = new SoloHost(
  Object.fromEntries(Object.entries(files).map(([path, text]) => [path.slice('./'.length), text])),
  (message: FromWorker) => postMessage(message),
)

addEventListener('message', ({ data }: MessageEvent<ToWorker>) => host.receive(data))

let last = performance.now()
setInterval(() => {
  const now = performance.now()
  host.advance(now - last)
  last = now
}, 25)
