import { crowdedFrames, memory, quietFrames, steadyFrames } from '../production-queue/frames'
import { construction, operations, saving } from '../production-queue/operations'

const parts: Record<string, () => void> = {
  quiet: quietFrames,
  steady: steadyFrames,
  crowded: crowdedFrames,
  memory,
  saving: () => [2000, 20_000, 100_000].forEach(saving),
  construction,
  operations: () => [100, 1000, 100_000].forEach(operations),
}

// For example, PARTS=steady,saving runs two of them.
for (const name of process.env.PARTS?.split(',') ?? Object.keys(parts)) parts[name]?.()
