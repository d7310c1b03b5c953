import { frameLayout, frameUniformName } from './frame-uniforms'
import { fragmentBody, toLinearBody, varyings, vertexBody } from './shader-bodies'
import { vertexAttributes } from './vertex-layout'

// Both shaders are GLSL ES 3.00. They have no version line, because three.js adds its own.

/** Gives GLSL the `select` of WGSL. */
export const selectMacro = '#define select(no, yes, test) ((test) ? (yes) : (no))'

function header(direction: 'in' | 'out'): string {
  return `precision highp float;
precision highp int;
${selectMacro}
${varyings.map((name) => `${direction} vec4 ${name};`).join('\n')}`
}

export function vertexShader(): string {
  return `${header('out')}
${vertexAttributes.map(({ name }) => `in uvec4 ${name};`).join('\n')}
uniform vec4 ${frameUniformName}[${frameLayout.size / 4}];
uniform highp sampler2D uCurves;
uniform highp sampler2D uTargets;
void main() {
${vertexBody()}
gl_Position = clipPosition;
}`
}

/** Its output is premultiplied sRGB, or linear light if `LINEAR` is defined. */
export function fragmentShader(): string {
  return `${header('in')}
uniform sampler2D uAtlas;
out vec4 outColor;
void main() {
${fragmentBody()}
#ifdef LINEAR
${toLinearBody()}
#endif
outColor = color;
}`
}
