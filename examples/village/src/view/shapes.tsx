import type { ReactNode } from 'react'

/** A place in the world: x runs down to the right, y down to the left, and z up. */
export type Point = readonly [x: number, y: number, z: number]

interface Solid {
  /** The middle of its base. */
  readonly at: Point
  readonly size: Point
  readonly color: string
}

/** Where a point is in the picture. */
function project([x, y, z]: Point): [number, number] {
  return [x - y, (x + y) / 2 - z]
}

/** Moves its children, which are drawn around the origin, to a point. */
export function At({ point, children }: { point: Point; children: ReactNode }): ReactNode {
  return <g transform={`translate(${project(point)})`}>{children}</g>
}

/** A flat polygon. `shade` is the percentage of shadow in its colour. */
function Face(props: { points: Point[]; color: string; shade?: number }): ReactNode {
  const fill = `color-mix(in srgb, ${props.color}, #2c3558 ${props.shade ?? 0}%)`
  return <polygon points={props.points.map(project).join(' ')} style={{ fill }} />
}

/** The corners of a rectangle at height `z`: back, right, front and left. */
function corners([width, depth]: Point, z: number): [Point, Point, Point, Point] {
  const [x, y] = [width / 2, depth / 2]
  return [
    [-x, -y, z],
    [x, -y, z],
    [x, y, z],
    [-x, y, z],
  ]
}

/** A block. */
export function Box({ at, size, color }: Solid): ReactNode {
  const [, right, front, left] = corners(size, 0)
  const top = corners(size, size[2])
  return (
    <At point={at}>
      <Face points={[left, front, top[2], top[3]]} color={color} shade={9} />
      <Face points={[front, right, top[1], top[2]]} color={color} shade={28} />
      <Face points={top} color={color} />
    </At>
  )
}

/** A roof whose ridge runs along x. With no `ridge`, it is a pyramid. */
export function Roof({ at, size, color, ridge = 0 }: Solid & { ridge?: number }): ReactNode {
  const [back, right, front, left] = corners(size, 0)
  const near: Point = [ridge / 2, 0, size[2]]
  const far: Point = [-ridge / 2, 0, size[2]]
  return (
    <At point={at}>
      <Face points={[back, right, near, far]} color={color} shade={16} />
      <Face points={[front, right, near]} color={color} shade={30} />
      <Face points={[left, front, near, far]} color={color} />
    </At>
  )
}

/** Walls with a door and windows, under a roof. */
export function House({ at, size, color, roof }: Solid & { roof: string }): ReactNode {
  const [width, depth, height] = size
  const floors = [8, 21, 34].filter((z) => z + 8 < height)
  return (
    <At point={at}>
      <Box at={[0, 0, 0]} size={size} color={color} />
      <Box at={[0, depth / 2, 0]} size={[8, 0, 12]} color="#6b4226" />
      {floors.map((z) => (
        <g key={z}>
          <Box at={[-width / 3, depth / 2, z - 2]} size={[5, 0, 6]} color="#55708f" />
          <Box at={[width / 3, depth / 2, z - 2]} size={[5, 0, 6]} color="#55708f" />
          <Box at={[width / 2, 0, z - 2]} size={[0, 7, 6]} color="#ffdf85" />
        </g>
      ))}
      <Roof
        at={[0, 0, height]}
        size={[width + 6, depth + 6, depth * 0.6]}
        ridge={width - 8}
        color={roof}
      />
    </At>
  )
}

/** A fir tree. */
export function Tree({ at }: { at: Point }): ReactNode {
  return (
    <At point={at}>
      <ellipse rx="13" ry="6" fill="#2c355822" />
      <Box at={[0, 0, 0]} size={[3, 3, 8]} color="#7a4e2d" />
      <Roof at={[0, 0, 9]} size={[14, 14, 22]} color="#3f9160" />
      <Roof at={[0, 0, 19]} size={[10, 10, 19]} color="#52a86c" />
    </At>
  )
}
