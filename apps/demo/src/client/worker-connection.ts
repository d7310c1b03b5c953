import { type FromWorker, isServerMessage, type ToWorker } from '../protocol/host'
import type { Connection } from './connection'

/** Runs a match in a Web Worker. Without a seed, each restart picks a random one. */
export function connectToWorker(seed?: number): Connection {
  const worker = new Worker(new URL('../worker.ts', import.meta.url), { type: 'module' })
  const post = (message: ToWorker): void => worker.postMessage(message)
  const hear = (listener: (message: FromWorker) => void): void =>
    worker.addEventListener('message', ({ data }) => listener(data))
  const restart = (): void => post({ kind: 'start', seed: seed ?? Math.floor(Math.random() * 1e9) })
  return {
    send: post,
    listen(receive): void {
      hear((message) => {
        if (isServerMessage(message)) receive(message)
      })
      restart()
    },
    host: {
      restart,
      request: post,
      listen(receive): void {
        hear((message) => {
          if (!isServerMessage(message)) receive(message)
        })
      },
    },
  }
}
