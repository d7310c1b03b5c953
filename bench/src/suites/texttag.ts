import { scriptTags, wire } from '../texttag/network'
import { frames, memory, operations } from '../texttag/pool'

const parts: Record<string, () => void> = {
  frames: () => [1000, 10_000, 200_000].forEach(frames),
  operations: () => [1000, 10_000, 200_000].forEach(operations),
  wire,
  jass: () => [100, 1000, 20_000].forEach(scriptTags),
  memory,
}

// For example, PARTS=frames,wire runs two of them.
for (const name of process.env.PARTS?.split(',') ?? Object.keys(parts)) parts[name]?.()
