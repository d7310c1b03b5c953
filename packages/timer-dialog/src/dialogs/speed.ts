/** The most that a dialog's time can be multiplied by. */
export const topSpeed = 1e6

export function isSpeed(value: unknown): boolean {
  return typeof value === 'number' && value >= 0 && value <= topSpeed
}
