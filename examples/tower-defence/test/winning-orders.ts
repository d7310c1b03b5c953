/** Plots and what to grow on them, in order. These orders win with some lives left. */
export const winningOrders = [
  [1, 'puffball'],
  [2, 'thorn'],
  [3, 'thorn'],
  [2, 'briar'],
  [5, 'puffball'],
  [3, 'briar'],
  [1, 'starcap'],
  [5, 'starcap'],
] as const
