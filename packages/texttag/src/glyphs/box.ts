/** A rectangle in device pixels from an origin, with y down. */
export interface Box {
  readonly left: number
  readonly top: number
  readonly right: number
  readonly bottom: number
}

export const emptyBox: Box = { left: 0, top: 0, right: 0, bottom: 0 }

export function isEmpty({ left, top, right, bottom }: Box): boolean {
  return !(right > left && bottom > top)
}

/** The smallest box around two boxes. The origin of the second is at `x, y`. */
export function unite(box: Box, other: Box, x = 0, y = 0): Box {
  if (isEmpty(other)) return box
  const moved = {
    left: other.left + x,
    top: other.top + y,
    right: other.right + x,
    bottom: other.bottom + y,
  }
  if (isEmpty(box)) return moved
  return {
    left: Math.min(box.left, moved.left),
    top: Math.min(box.top, moved.top),
    right: Math.max(box.right, moved.right),
    bottom: Math.max(box.bottom, moved.bottom),
  }
}
