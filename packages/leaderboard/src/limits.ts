/** How many boards there can be at once. */
export const maxBoards = 65_536

/** How many rows there can be at once, on all boards together. */
export const maxRows = 2_000_000

/** How many columns a board can have. */
export const maxColumns = 64
