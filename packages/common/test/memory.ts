import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'

setFlagsFromString('--expose-gc')
const collectGarbage = runInNewContext('gc')

/** The bytes that stay in use after `count` steps. As many steps run first, to warm up. */
export function retainedBytes(count, step) {
  const usedAfter = (first) => {
    for (let i = first; i < first + count; i++) step(i)
    collectGarbage()
    return process.memoryUsage().heapUsed
  }
  const before = usedAfter(0)
  return usedAfter(count) - before
}
