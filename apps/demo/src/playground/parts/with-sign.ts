/** A format that puts + before a gain. */
export function withSign(total: number): string {
  return `${total > 0 ? '+' : ''}${Math.round(total)}`
}
