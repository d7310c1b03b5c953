import { clipEdge } from '../pool/projection'
import { curveSteps, sampleLayout } from '../style/curves'
import { texelsPerSample } from './curve-table'
import { frameLayout, frameUniformName } from './frame-uniforms'
import { declareFields, readField } from './glsl-fields'
import { targetsPerRow } from './target-table'
import { timeBits, vertexAttributes, vertexLayout } from './vertex-layout'

// Both shaders are GLSL ES 3.00. They have no version line, because three.js adds its own.

/**
 * The label's age in µs, from 52-bit times that are each held in two words. The difference wraps
 * around, and the top sixteenth of its range counts as negative. The low word is read as signed, so
 * that a small negative age keeps its precision.
 */
function ageFunction(): string {
  return `float ageOf(uvec2 time, uvec3 clock) {
  uvec2 now = uvec2(clock.x | clock.y << 16, clock.z);
  uvec2 age = (time.y & ${timeBits.paused}u) != 0u
    ? time
    : uvec2(now.x - time.x, now.y - time.y - uint(now.x < time.x));
  int high = int((age.y + (age.x >> 31) + 0x10000u) & ${timeBits.timeMask}u) - 0x10000;
  return float(high) * 4294967296.0 + float(int(age.x));
}`
}

/**
 * Places, animates and fades each label. `pool/projection.ts` does the same calculation, so change
 * the two together. Each field of `vertexLayout` and `frameLayout` is a variable in `main`.
 */
export function vertexShader(): string {
  const vertexFields = declareFields({
    layout: vertexLayout,
    storedAs: 'uint',
    vector: (i) => vertexAttributes[i]?.name as string,
  })
  const frameFields = declareFields({
    layout: frameLayout,
    storedAs: 'float',
    vector: (i) => `${frameUniformName}[${i}]`,
  })
  const pose = (name: keyof typeof sampleLayout.offsets): string =>
    readField({ layout: sampleLayout, storedAs: 'float', vector: (i) => `pose${i}` }, name)

  return `precision highp float;
precision highp int;
${vertexAttributes.map(({ name }) => `in uvec4 ${name};`).join('\n')}
uniform vec4 ${frameUniformName}[${frameLayout.size / 4}];
uniform highp sampler2D uCurves;
uniform highp sampler2D uTargets;
out vec2 vTexel;
out vec4 vTint;

${ageFunction()}

vec4 interpolate(ivec2 at, float share) {
  ivec2 next = at + ivec2(${texelsPerSample}, 0);
  return mix(texelFetch(uCurves, at, 0), texelFetch(uCurves, next, 0), share);
}

void main() {
  ${vertexFields}
  ${frameFields}
  float age = ageOf(uvec2(timeLow, timeHigh), uvec3(clock));
  bool permanent = fadeStart < 0.0;

  vec4 world = vec4(anchor, 1.0);
  if ((timeHigh & ${timeBits.follows}u) != 0u) {
    int slot = int(anchor.x);
    world = texelFetch(uTargets, ivec2(slot % ${targetsPerRow}, slot / ${targetsPerRow}), 0);
  }
  vec4 clip = viewProjection * world;
  bool shown = (permanent || age < lifetime) && world.w > 0.0 && clip.w > 0.0
    && clip.z >= -clip.w && max(abs(clip.x), abs(clip.y)) <= clip.w * ${clipEdge};

  float opacity = age > fadeStart ? (lifetime - age) / (lifetime - fadeStart) : 1.0;
  float scale = 1.0;
  float travelTime = age;
  vec2 shift = vec2(0.0);
  int curve = int(timeHigh >> ${timeBits.curveShift} & ${timeBits.curveMask}u);
  if (curve > 0) {
    float played = clamp(age, 0.0, lifetime);
    float position = played / lifetime * ${curveSteps}.0;
    float index = min(floor(position), ${curveSteps - 1}.0);
    ivec2 at = ivec2(int(index) * ${texelsPerSample}, curve - 1);
    vec4 pose0 = interpolate(at, position - index);
    scale = mix(1.0, ${pose('scale')}, motion);
    opacity *= ${pose('opacity')};
    travelTime = ${pose('travel')} * lifetime + (age - played);
    if (${pose('hasShift')} > 0.0) {
      vec4 pose1 = interpolate(at + ivec2(1, 0), position - index);
      shift = ${pose('shift')};
    }
  }
  float seconds = travelTime * 1e-6;
  shift += (velocity + gravity * (seconds * 0.5)) * seconds;
  shift = shift * motion + offset;

  vec2 halfSize = viewportSize * 0.5;
  vec2 centre = (clip.xy / clip.w * halfSize + shift * pixelRatio) * vec2(1.0, -1.0) + halfSize;
  vec2 fromCentre = vec2(int(corner << 16) >> 16, int(corner) >> 16);
  vec2 pixel = floor(centre + 0.5) + fromCentre * scale;
  vec4 outsideView = vec4(2.0, 2.0, 2.0, 1.0);
  gl_Position = shown
    ? vec4((pixel / viewportSize * 2.0 - 1.0) * vec2(1.0, -flipY), 0.0, 1.0)
    : outsideView;

  vTexel = vec2(texel & 0xffffu, texel >> 16) * texelSize;
  vec4 color = vec4(uvec4(tint) >> uvec4(0, 8, 16, 24) & 255u) / 255.0;
  vTint = vec4(color.rgb, 1.0) * (color.a * (permanent ? 1.0 : opacity) * alpha);
}`
}

/** Its output is premultiplied sRGB, or linear light if `LINEAR` is defined. */
export function fragmentShader(): string {
  return `precision highp float;
uniform sampler2D uAtlas;
in vec2 vTexel;
in vec4 vTint;
out vec4 color;

void main() {
  color = texture(uAtlas, vTexel) * vTint;
#ifdef LINEAR
  vec3 srgb = color.rgb / max(color.a, 1e-4);
  vec3 curved = pow((srgb + 0.055) / 1.055, vec3(2.4));
  color.rgb = mix(srgb / 12.92, curved, step(0.04045, srgb)) * color.a;
#endif
}`
}
