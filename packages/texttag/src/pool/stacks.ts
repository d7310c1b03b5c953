import { settledHeight } from './label-size'
import type { MovingAnchor } from './moving-anchor'
import type { PooledLabel } from './pooled-label'

// A stack's height only grows. Each label remembers the height at which it joined, as its level,
// and is lifted by the difference. So a new label lifts all the others without touching them.

/** Up to this height, a 32-bit float on the GPU is exact to an eighth of a pixel. */
const maxExactHeight = 2 ** 20

type Stack = MovingAnchor<PooledLabel>
type OnShifted = (label: PooledLabel) => void

/** How far a label lifts the one above it: its own height, or more if they would still overlap. */
function spaceFor(label: PooledLabel): number {
  const { above, stackHeight } = label
  if (!above) return 0
  const offsetGap = label.style.resolved.offset.y - above.style.resolved.offset.y
  return Math.max(stackHeight, (stackHeight + above.stackHeight) / 2 + offsetGap)
}

function shiftLevels(from: PooledLabel | undefined, by: number, onShifted: OnShifted): void {
  for (let label = from; label; label = label.above) {
    label.stackLevel += by
    onShifted(label)
  }
}

/**
 * Puts a label at the bottom of a stack. A stack that has grown too high starts to count from zero
 * again. Returns how much was taken off its height for that.
 */
export function joinStack(label: PooledLabel, stack: Stack, onShifted: OnShifted): number {
  const removed = stack.height > maxExactHeight ? stack.height : 0
  if (removed > 0) shiftLevels(stack.newest, -removed, onShifted)
  label.above = stack.newest
  if (stack.newest) stack.newest.below = label
  stack.newest = label
  label.stackHeight = settledHeight(label)
  stack.height += spaceFor(label) - removed
  label.stackLevel = stack.height
  return removed
}

/** The other labels stay where they are. */
export function leaveStack(label: PooledLabel, stack: Stack): void {
  const { above, below } = label
  if (above) above.below = below
  if (below) below.above = above
  else stack.newest = above
  label.above = label.below = undefined
}

/** Makes more room for a label that has grown. Returns `true` if any label has to move. */
export function resizeInStack(label: PooledLabel, stack: Stack, onShifted: OnShifted): boolean {
  const before = stack.height
  label.stackHeight = settledHeight(label)
  // The stack grows, and so do the levels of the labels below the gap, which keeps them in place.
  let growth = 0
  for (let at: PooledLabel | undefined = label; at; at = at.below) {
    const level = at.stackLevel + growth
    const needed = at.above ? at.above.stackLevel + spaceFor(at) : level
    // The margin ignores rounding errors.
    if (needed > level + 1e-6) growth += needed - level
    if (growth === 0 && at !== label) return false
    at.stackLevel += growth
    if (growth > 0) onShifted(at)
  }
  stack.height += growth
  return stack.height > before
}
