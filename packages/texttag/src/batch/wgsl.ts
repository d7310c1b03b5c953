/** The WGSL name of each GLSL type that the shaders use. */
export const wgslTypes: Readonly<Record<string, string>> = {
  bool: 'bool',
  float: 'f32',
  int: 'i32',
  uint: 'u32',
  mat4: 'mat4x4f',
  vec2: 'vec2f',
  vec3: 'vec3f',
  vec4: 'vec4f',
  ivec2: 'vec2i',
  uvec2: 'vec2u',
  uvec3: 'vec3u',
  uvec4: 'vec4u',
  sampler2D: 'texture_2d<f32>',
}

/** In WGSL a texture and its sampler are separate. This is the name of the atlas's sampler. */
export const atlasSamplerName = 'uAtlasSampler'

/**
 * Turns statements from `shader-bodies.ts` into WGSL, so that the shader is written only once. It
 * knows only the part of GLSL that those statements use.
 */
export function toWgsl(glsl: string): string {
  const type = `\\b(${Object.keys(wgslTypes).join('|')})`
  return glsl
    .replace(new RegExp(`${type} (?=\\w+ =)`, 'g'), 'var ')
    .replace(/uintBitsToFloat(?=\(uvec(\d))/g, 'bitcast<vec$1f>')
    .replaceAll('uintBitsToFloat', 'bitcast<f32>')
    .replace(new RegExp(`${type}(?=\\()`, 'g'), (name) => wgslTypes[name] as string)
    .replaceAll('texelFetch(', 'textureLoad(')
    .replaceAll('texture(uAtlas,', `textureSample(uAtlas, ${atlasSamplerName},`)
}
