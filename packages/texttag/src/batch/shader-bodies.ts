import { bumpSize, bumpTime, clipEdge } from '../pool/projection'
import { curveSteps, sampleLayout } from '../style/curves'
import { texelsPerSample } from './curve-table'
import { frameLayout, frameUniformName } from './frame-uniforms'
import { declareFields, readField } from './glsl-fields'
import { lowestHeight, targetsPerRow } from './target-table'
import { formBits, scaleSteps, timeBits, vertexAttributes, vertexLayout } from './vertex-layout'

// The statements of both shaders. They keep to the part of GLSL that becomes WGSL by swapping
// words: no functions, `select` in place of `?:`, one declaration in each statement, unsigned shift
// counts, brackets around bit operations, and no assignment to several components of a vector.

/**
 * What the vertex shader passes on. Each is a `vec4`. `vSample` holds the texture coordinates, how
 * much white a flash adds, and the atlas's size for pixel art or else 0.
 */
export const varyings = ['vSample', 'vTint'] as const

/**
 * Declares `age`, in µs, from 52-bit times that are each held in two words. The difference wraps
 * around, and the top sixteenth of its range counts as negative. The low word is read as signed, so
 * that a small negative age keeps its precision.
 */
function declareAge(): string {
  return `uint nowLow = uint(clock.x) | (uint(clock.y) << 16u);
bool paused = (timeHigh & ${timeBits.paused}u) != 0u;
uint ageLow = select(nowLow - timeLow, timeLow, paused);
uint ageHigh = select(uint(clock.z) - timeHigh - uint(nowLow < timeLow), timeHigh, paused);
int ageTop = int((ageHigh + (ageLow >> 31u) + 65536u) & ${timeBits.timeMask}u) - 65536;
float age = float(ageTop) * 4294967296.0 + float(int(ageLow));`
}

/** Declares `clip`, `shown`, `nearness` and `lift`, which is how far its stack lifts the label. */
function declareAnchor(): string {
  return `vec4 world = vec4(anchor, 0.0);
float lift = 0.0;
if ((timeHigh & ${timeBits.follows}u) != 0u) {
int slot = int(anchor.x);
world = texelFetch(uTargets, ivec2(slot % ${targetsPerRow}, slot / ${targetsPerRow}), 0);
lift = max(0.0, world.w - anchor.y);
}
vec4 clip = viewProjection * vec4(world.xyz, 1.0);
bool inView = max(abs(clip.x), abs(clip.y)) <= clip.w * ${clipEdge};
bool shown = (permanent || age < lifetime) && world.w > ${lowestHeight}.0 && clip.w > 0.0
&& clip.z >= -clip.w && (inView || (form & ${formBits.ignoresEdge}u) != 0u);
vec2 limits = vec2(float(scaleRange & 65535u), float(scaleRange >> 16u)) / ${scaleSteps}.0;
float nearness = select(1.0, clamp(fullSizeAt / clip.w, limits.x, limits.y), fullSizeAt * perspective > 0.0);`
}

/** Declares `opacity`, `scale`, `angle` in degrees, `flash` and `shift` in CSS pixels with y up. */
function declarePose(): string {
  const { angleShift, angleMask } = formBits
  const pose = (name: keyof typeof sampleLayout.offsets): string =>
    readField({ layout: sampleLayout, storedAs: 'float', vector: (i) => `pose${i}` }, name)
  const fetch = (texel: number): string => `texelFetch(uCurves, at + ivec2(${texel}, 0), 0)`
  const declare = (i: number): string =>
    `vec4 pose${i} = mix(${fetch(i)}, ${fetch(i + texelsPerSample)}, reached - whole);`
  return `float opacity = select(1.0, (lifetime - age) / (lifetime - fadeStart), age > fadeStart);
vec2 scale = vec2(1.0);
float angle = 0.0;
float flash = 0.0;
float travelTime = age;
vec2 shift = vec2(0.0);
int curve = int((timeHigh >> ${timeBits.curveShift}u) & ${timeBits.curveMask}u);
if (curve > 0) {
float played = clamp(age, 0.0, lifetime);
float reached = played / lifetime * ${curveSteps}.0;
float whole = min(floor(reached), ${curveSteps - 1}.0);
ivec2 at = ivec2(int(whole) * ${texelsPerSample}, curve - 1);
${declare(0)}
scale = vec2(${pose('scale')});
opacity *= ${pose('opacity')};
travelTime = ${pose('travel')} * lifetime + (age - played);
if (${pose('hasMore')} > 0.0) {
${declare(1)}
${declare(2)}
shift = ${pose('shift')};
scale *= ${pose('stretch')};
angle = ${pose('angle')};
flash = ${pose('flash')};
}
}
if (heldTravel >= 0.0) {
float bump = max(0.0, 1.0 - age / ${bumpTime}.0);
scale *= 1.0 + ${bumpSize} * bump * bump;
travelTime = max(travelTime, heldTravel);
}
float seconds = travelTime * 1e-6;
shift += (velocity + gravity * (seconds * 0.5)) * seconds;
shift = shift * motion + offset + vec2(0.0, lift * nearness * textScale);
scale = mix(vec2(1.0), scale, motion) * (nearness * float(form & 65535u) / ${scaleSteps}.0);
angle = angle * motion + float((form >> ${angleShift}u) & ${angleMask}u) * ${360 / (angleMask + 1)};`
}

/**
 * Places, animates and fades each label. It declares `clipPosition` and assigns the varyings.
 * `pool/projection.ts` does the same calculation, so change the two together. Each field of
 * `vertexLayout` and `frameLayout` is a variable here.
 */
export function vertexBody(): string {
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
  return `${vertexFields}
${frameFields}
bool permanent = fadeStart < 0.0;
${declareAge()}
${declareAnchor()}
${declarePose()}
vec2 halfSize = viewportSize * 0.5;
vec2 centre = (clip.xy / clip.w * halfSize + shift * pixelRatio) * vec2(1.0, -1.0) + halfSize;
vec2 arm = vec2(float(int(corner << 16u) >> 16u), float(int(corner) >> 16u)) * scale;
if (angle != 0.0) {
arm = arm * cos(radians(angle)) + vec2(-arm.y, arm.x) * sin(radians(angle));
}
vec2 onScreen = ((floor(centre + 0.5) + arm) / halfSize - 1.0) * vec2(1.0, -1.0);
float depth = depthScale * min(clip.z / clip.w, 1.0) + depthShift + depthLog * log2(depthLogOffset + clip.w);
vec4 clipPosition = select(vec4(2.0, 2.0, 2.0, 1.0), vec4(onScreen * outputScale + outputShift, depth, 1.0), shown);
vec2 inAtlas = vec2(float(texel & 65535u), float(texel >> 16u)) / atlasSize;
vec4 tinted = vec4((uvec4(tint) >> uvec4(0u, 8u, 16u, 24u)) & uvec4(255u)) / 255.0 * frameTint;
float alpha = tinted.a * select(opacity, 1.0, permanent);
float whiteness = alpha * flash * motion;
vSample = vec4(inAtlas, whiteness, select(0.0, atlasSize, (form & ${formBits.crisp}u) != 0u));
vTint = vec4(tinted.rgb * (alpha - whiteness), alpha);`
}

/** Declares `color`, which is premultiplied sRGB. */
export function fragmentBody(): string {
  return `vec2 spot = vSample.xy;
if (vSample.w > 0.0) {
spot = (floor(spot * vSample.w) + 0.5) / vSample.w;
}
vec4 painted = texture(uAtlas, spot);
vec4 color = painted * vTint + vec4(vec3(painted.a * vSample.z), 0.0);`
}

/** Turns `color` into linear light. */
export function toLinearBody(): string {
  return `vec3 srgb = color.rgb / max(color.a, 1e-4);
vec3 curved = pow((srgb + 0.055) / 1.055, vec3(2.4));
color = vec4(mix(srgb / 12.92, curved, step(vec3(0.04045), srgb)) * color.a, color.a);`
}
