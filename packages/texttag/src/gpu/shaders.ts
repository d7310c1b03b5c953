import { edge } from '../pool/projection'
import { curveSteps } from '../style/curves'
import { targetsAcross } from './tables'

/** The samplers' names, in the order of a batch's `sheets`. */
export const samplerNames = ['uAtlas', 'uCurves', 'uTargets'] as const

/**
 * GLSL ES 3.00, less its version line. It does the sums of `pool/projection.ts` on the words of
 * `vertex-writer.ts`, with the `uFrame` of `batch.ts`.
 */
export function vertexShader(): string {
  return `precision highp float;
precision highp int;
in uvec4 aAnchor;
in uvec4 aTime;
in uvec4 aMotion;
in uvec4 aCorner;
uniform vec4 uFrame[7];
uniform highp sampler2D uCurves;
uniform highp sampler2D uTargets;
out vec2 vTexel;
out vec4 vTint;

vec4 blend(ivec2 at, float share) {
  return mix(texelFetch(uCurves, at, 0), texelFetch(uCurves, at + ivec2(2, 0), 0), share);
}

void main() {
  vec2 size = uFrame[4].xy;
  float ratio = uFrame[4].z;
  float motion = uFrame[4].w;
  uvec3 clock = uvec3(uFrame[5].xyz);
  uvec2 now = uvec2(clock.x | clock.y << 16, clock.z);
  uvec2 micros = (aTime.y & 0x40000000u) != 0u
    ? aTime.xy
    : uvec2(now.x - aTime.x, now.y - aTime.y - uint(now.x < aTime.x));
  // The age wraps at 52 bits, and the top sixteenth of that range is negative. The low word is read
  // as signed, so that a small negative age keeps its precision.
  int high = int((micros.y + (micros.x >> 31) + 0x10000u) & 0xfffffu) - 0x10000;
  float age = float(high) * 4294967296.0 + float(int(micros.x));
  float lifetime = uintBitsToFloat(aTime.z);
  float fadeStart = uintBitsToFloat(aTime.w);
  bool permanent = fadeStart < 0.0;

  vec4 anchor = vec4(uintBitsToFloat(aAnchor.xyz), 1.0);
  if (aTime.y >= 0x80000000u) {
    int slot = int(anchor.x);
    anchor = texelFetch(uTargets, ivec2(slot % ${targetsAcross}, slot / ${targetsAcross}), 0);
  }
  vec4 clip = mat4(uFrame[0], uFrame[1], uFrame[2], uFrame[3]) * anchor;
  bool shown = (permanent || age < lifetime) && anchor.w > 0.0 && clip.w > 0.0
    && clip.z >= -clip.w && max(abs(clip.x), abs(clip.y)) <= clip.w * ${edge};

  float opacity = age > fadeStart ? (lifetime - age) / (lifetime - fadeStart) : 1.0;
  float scale = 1.0;
  float moving = age;
  vec2 shift = vec2(0.0);
  int curve = int(aTime.y >> 20 & 0x3ffu);
  if (curve > 0) {
    float played = clamp(age, 0.0, lifetime);
    float position = played / lifetime * ${curveSteps}.0;
    float index = min(floor(position), ${curveSteps - 1}.0);
    ivec2 at = ivec2(int(index) * 2, curve - 1);
    vec4 pose = blend(at, position - index);
    scale = mix(1.0, pose.x, motion);
    opacity *= pose.y;
    moving = pose.z * lifetime + (age - played);
    if (pose.w > 0.0) shift = blend(at + ivec2(1, 0), position - index).xy;
  }
  float seconds = moving * 1e-6;
  vec4 forces = uintBitsToFloat(aMotion);
  shift += (forces.xy + forces.zw * (seconds * 0.5)) * seconds;
  shift = shift * motion + uintBitsToFloat(aCorner.xy);

  vec2 centre = (clip.xy / clip.w * size * 0.5 + shift * ratio) * vec2(1.0, -1.0) + size * 0.5;
  vec2 corner = vec2(int(aCorner.z << 16) >> 16, int(aCorner.z) >> 16);
  vec2 pixel = floor(centre + 0.5) + corner * scale;
  gl_Position = shown
    ? vec4((pixel / size * 2.0 - 1.0) * vec2(1.0, -uFrame[6].z), 0.0, 1.0)
    : vec4(2.0, 2.0, 2.0, 1.0);

  vTexel = vec2(aCorner.w & 0xffffu, aCorner.w >> 16) * uFrame[6].xy;
  vec4 tint = vec4(uvec4(aAnchor.w) >> uvec4(0, 8, 16, 24) & 255u) / 255.0;
  vTint = vec4(tint.rgb, 1.0) * (tint.a * (permanent ? 1.0 : opacity) * uFrame[5].w);
}`
}

/** It gives premultiplied sRGB, or linear light where `LINEAR` is defined. */
export function fragmentShader(): string {
  return `precision highp float;
uniform sampler2D uAtlas;
in vec2 vTexel;
in vec4 vTint;
out vec4 color;

void main() {
  color = texture(uAtlas, vTexel) * vTint;
#ifdef LINEAR
  vec3 plain = color.rgb / max(color.a, 1e-4);
  vec3 curved = pow((plain + 0.055) / 1.055, vec3(2.4));
  color.rgb = mix(plain / 12.92, curved, step(0.04045, plain)) * color.a;
#endif
}`
}
