import { Group, NotEqualStencilFunc, ReplaceStencilOp, ShaderMaterial } from 'three'
import type { Point } from '../../protocol/space'
import { model } from '../models'
import { Joint } from '../models/kit'
import type { Rgb } from '../rgb'
import { Instances } from './instances'
import { type Lighting, lightingShader, vertexColorShader } from './lighting'

/** A model's position and pose. Angles are in radians. */
export interface Pose extends Point {
  readonly color: Rgb
  readonly z?: number
  readonly heading?: number
  readonly scale?: number
  /** The angles of the legs and of the weapon arm. */
  readonly stride?: number
  readonly swing?: number
  /** How far it leans forward. */
  readonly lean?: number
  /** How much its colour is mixed with white, from 0 to 1. */
  readonly flash?: number
}

const vertexShader = /* glsl */ `
  ${lightingShader}
  attribute vec4 paint, joint, place, pose, tint;
  varying vec3 lit;

  vec2 turn(vec2 v, float angle) {
    float c = cos(angle), s = sin(angle);
    return vec2(c * v.x - s * v.y, s * v.x + c * v.y);
  }

  float is(float kind) { return float(joint.w == kind); }

  void main() {
    float clock = time + place.w;
    vec3 point = position - joint.xyz;
    point.xz = turn(point.xz, (is(${Joint.leftLeg}.0) - is(${Joint.rightLeg}.0)) * pose.x
      + is(${Joint.arm}.0) * pose.y + is(${Joint.sails}.0) * clock);
    point.xy = turn(point.xy, is(${Joint.orbit}.0) * clock);
    point.z += is(${Joint.wing}.0) * abs(point.y) * sin(clock * 15.0) * 0.7;
    point *= 1.0 + is(${Joint.flame}.0) * 0.09 * sin(clock * 8.0 + point.zxy * 0.2);
    point = (point + joint.xyz) * pose.z;
    point.xz = turn(point.xz, -pose.w);
    vec3 world = place.xyz + vec3(turn(point.xy, place.w), point.z);

    #ifdef SHADOW
      world = vec3(world.xy - sunDirection.xy / sunDirection.z * max(world.z, 0.0), 0.6);
    #else
      vec3 color = paint.rgb * (paint.w == 1.0 ? tint.rgb : vec3(1.0));
      vec3 facing = vec3(turn(normal.xy, place.w), normal.z);
      lit = mix(shade(color, facing, world, float(paint.w == 2.0)), vec3(1.0), tint.w);
    #endif
    gl_Position = projectionMatrix * viewMatrix * vec4(world, 1.0);
  }
`

/** Draws models. One call draws all copies of a model, and one more draws their flat shadows. */
export class Figures extends Group {
  readonly #batches = new Map<string, Instances>()
  readonly #materials: ShaderMaterial[]

  constructor({ uniforms }: Lighting, { shadows }: { shadows: boolean }) {
    super()
    const body = new ShaderMaterial({ uniforms, vertexShader, fragmentShader: vertexColorShader })
    const shadow = new ShaderMaterial({
      uniforms,
      vertexShader,
      fragmentShader: 'void main() { gl_FragColor = vec4(0.02, 0.04, 0.14, 0.3); }',
      defines: { SHADOW: true },
      transparent: true,
      depthWrite: false,
      // The stencil darkens each pixel once, however many faces fall on it.
      stencilWrite: true,
      stencilRef: 1,
      stencilFunc: NotEqualStencilFunc,
      stencilZPass: ReplaceStencilOp,
    })
    this.#materials = shadows ? [body, shadow] : [body]
  }

  draw(name: string, pose: Pose): void {
    let batch = this.#batches.get(name)
    if (!batch) {
      batch = new Instances(model(name), ['place', 'pose', 'tint'], this.#materials)
      this.#batches.set(name, batch)
      this.add(...batch.meshes)
    }
    const { x, y, z = 0, heading = 0, stride = 0, swing = 0, scale = 1, lean = 0 } = pose
    batch.add(x, y, z, heading, stride, swing, scale, lean, ...pose.color, pose.flash ?? 0)
  }

  flush(): void {
    for (const batch of this.#batches.values()) batch.flush()
  }
}
