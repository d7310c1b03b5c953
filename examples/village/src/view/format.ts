/** A whole amount, such as `1,200`. */
export function formatAmount(amount: number): string {
  return Math.round(amount).toLocaleString('en')
}

const short = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 })

/** An amount in few characters, such as `1.2K`. */
export function formatShort(amount: number): string {
  return short.format(amount)
}

/** An amount with its sign, such as `+30` or `−4`. */
export function formatSigned(amount: number, format = formatAmount): string {
  return `${Math.round(amount) < 0 ? '−' : '+'}${format(Math.abs(amount))}`
}

/** A duration in its two largest units, such as `1m 30s` or `8h`. */
export function formatDuration(ms: number): string {
  const seconds = Math.ceil(ms / 1000)
  const parts = [
    [Math.floor(seconds / 86_400), 'd'],
    [Math.floor(seconds / 3600) % 24, 'h'],
    [Math.floor(seconds / 60) % 60, 'm'],
    [seconds % 60, 's'],
  ] as const
  const first = parts.findIndex(([count]) => count > 0)
  if (first < 0) return '0s'
  const shown = parts.slice(first, first + 2).filter(([count]) => count > 0)
  return shown.map((part) => part.join('')).join(' ')
}
