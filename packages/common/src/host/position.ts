/** A place in the host's world. */
export interface Position {
  /** World units. */
  readonly x: number
  /** World units. */
  readonly y: number
  /** World units; 0 when left out. */
  readonly z?: number
}
