import {
  BoxGeometry,
  BufferAttribute,
  type BufferGeometry,
  CylinderGeometry,
  IcosahedronGeometry,
  Matrix4,
  OctahedronGeometry,
  TorusGeometry,
} from 'three'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'
import { rgb } from '../rgb'

// Models are in world units, stand on z = 0 and face +x. Buildings face -y, toward the camera.

/** A colour, or a shade of the owner's colour, and whether it gives its own light. */
export type Paint = string | { readonly color: string; readonly team?: true; readonly glows?: true }

export const team: Paint = { color: '#ffffff', team: true }
export const darkTeam: Paint = { color: '#a8a8b4', team: true }
export const glowing = (color: string): Paint => ({ color, glows: true })

/** How the vertex shader moves a part about its pivot. */
export const Joint = { leftLeg: 1, rightLeg: 2, arm: 3, wing: 4, orbit: 5, sails: 6, flame: 7 }

type Triple = [x: number, y: number, z: number]

/** A piece of a model. Each method changes it and returns it. Angles are in radians. */
export class Part {
  readonly geometry: BufferGeometry

  constructor(geometry: BufferGeometry) {
    this.geometry = geometry
  }

  at(x: number, y: number, z: number): this {
    return this.#transform(new Matrix4().makeTranslation(x, y, z))
  }

  roll(angle: number): this {
    return this.#transform(new Matrix4().makeRotationX(angle))
  }

  /** A positive angle leans the top toward +x. */
  pitch(angle: number): this {
    return this.#transform(new Matrix4().makeRotationY(angle))
  }

  yaw(angle: number): this {
    return this.#transform(new Matrix4().makeRotationZ(angle))
  }

  scale(x: number, y = x, z = x): this {
    return this.#transform(new Matrix4().makeScale(x, y, z))
  }

  moves(joint: number, pivot: Triple = [0, 0, 0]): this {
    fill(this.geometry, 'joint', [...pivot, joint])
    return this
  }

  #transform(matrix: Matrix4): this {
    for (const name of ['position', 'joint']) this.geometry.getAttribute(name).applyMatrix4(matrix)
    return this
  }
}

function fill(geometry: BufferGeometry, name: string, values: number[]): void {
  const length = geometry.getAttribute('position').count * values.length
  const array = Float32Array.from({ length }, (_, i) => values[i % values.length] as number)
  geometry.setAttribute(name, new BufferAttribute(array, values.length))
}

function painted(shape: BufferGeometry, paint: Paint): Part {
  const geometry = shape.index ? shape.toNonIndexed() : shape
  geometry.deleteAttribute('uv').deleteAttribute('normal')
  const { color, team, glows }: Exclude<Paint, string> =
    typeof paint === 'string' ? { color: paint } : paint
  fill(geometry, 'paint', [...rgb(color), glows ? 2 : team ? 1 : 0])
  return new Part(geometry).moves(0)
}

/** Its base is at the origin. The same is true of `column`, `cone` and `roof`. */
export function box(x: number, y: number, height: number, paint: Paint): Part {
  return painted(new BoxGeometry(x, y, height), paint).at(0, 0, height / 2)
}

export function column(bottom: number, top: number, height: number, paint: Paint, sides = 6): Part {
  return painted(new CylinderGeometry(top, bottom, height, sides, 1, top === 0), paint)
    .roll(Math.PI / 2)
    .yaw(Math.PI / sides)
    .at(0, 0, height / 2)
}

export function cone(radius: number, height: number, paint: Paint, sides = 6): Part {
  return column(radius, 0, height, paint, sides)
}

/** A gabled roof whose ridge runs along x. */
export function roof(x: number, y: number, height: number, paint: Paint): Part {
  return painted(new CylinderGeometry(1, 1, 1, 3), paint)
    .yaw(Math.PI / 2)
    .at(0, 0, 0.5)
    .scale(x, y / Math.sqrt(3), height / 1.5)
}

/** Its centre is at the origin. The same is true of `gem` and `hoop`. */
export function ball(radius: number, paint: Paint): Part {
  return painted(new IcosahedronGeometry(radius), paint)
}

export function gem(radius: number, paint: Paint): Part {
  return painted(new OctahedronGeometry(radius), paint)
}

/** Lies flat. */
export function hoop(radius: number, thickness: number, paint: Paint, arc = 2 * Math.PI): Part {
  return painted(new TorusGeometry(radius, thickness, 3, Math.ceil(arc * 1.6), arc), paint)
}

export function group(...parts: Part[]): Part {
  return new Part(mergeGeometries(parts.map((part) => part.geometry)))
}

/** One for each side: 1 is the left, and -1 the right. */
export function pair(make: (side: number) => Part): Part {
  return group(make(1), make(-1))
}

/** Copies turned evenly about the vertical axis. */
export function around(count: number, make: (index: number) => Part): Part {
  return group(...Array.from({ length: count }, (_, i) => make(i).yaw((i / count) * 2 * Math.PI)))
}
