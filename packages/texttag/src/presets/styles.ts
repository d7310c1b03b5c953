import type { TextStyle } from '../style/types'

function rising(r: number, g: number, b: number, lifetime: number, fadeStart: number): TextStyle {
  const { freeze } = Object
  return freeze({
    color: freeze([r, g, b, 255] as const),
    font: 'sans-serif',
    fontSize: 12,
    lifetime,
    fadeStart,
    velocity: freeze({ x: 0, y: 60 }),
  })
}

function popping(): TextStyle {
  const { freeze } = Object
  return freeze({
    color: freeze([255, 255, 255, 255] as const),
    font: 'sans-serif',
    fontSize: 20,
    lifetime: 1000,
    animation: 'pop',
    cull: 'label',
    cone: freeze({ halfAngle: 30, minSpeed: 60, maxSpeed: 120 }),
    gravity: freeze({ x: 0, y: -60 }),
  })
}

/** Gold income. It rises at 60 pixels a second for 2 s, and fades from 1 s. */
export const gold = /* @__PURE__ */ rising(255, 220, 0, 2000, 1000)

/** Lumber income: as {@link gold}, in green. */
export const lumber = /* @__PURE__ */ rising(0, 200, 80, 2000, 1000)

/** Any other income: as {@link gold}, in white. */
export const neutral = /* @__PURE__ */ rising(255, 255, 255, 2000, 1000)

/** Gold for a kill. It rises for 3 s, and fades from 2 s. */
export const bounty = /* @__PURE__ */ rising(255, 220, 0, 3000, 2000)

/** Lumber for a kill: as {@link bounty}, in green. */
export const lumberBounty = /* @__PURE__ */ rising(0, 200, 80, 3000, 2000)

/** A missed attack. Red; it rises for 3 s, and fades from 1 s. */
export const miss = /* @__PURE__ */ rising(255, 0, 0, 3000, 1000)

/** A critical strike. Red; it rises for 5 s, and fades from 2 s. */
export const criticalStrike = /* @__PURE__ */ rising(255, 0, 0, 5000, 2000)

/** As {@link criticalStrike}, in yellow-green. */
export const shadowStrike = /* @__PURE__ */ rising(160, 255, 0, 5000, 2000)

/** As {@link criticalStrike}, in light blue. */
export const manaBurn = /* @__PURE__ */ rising(82, 82, 255, 5000, 2000)

/** As {@link criticalStrike}, in blue. */
export const bash = /* @__PURE__ */ rising(0, 0, 255, 5000, 2000)

/** A white damage number. It pops, settles, drifts within a 30° half cone and fades, in 1 s. */
export const combat = /* @__PURE__ */ popping()
