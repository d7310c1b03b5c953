import { attribute, glslFn, sampler, texture, uniform, varying, wgslFn } from 'three/tsl'
import { type ArrayNode, type Node, type TextureNode, Vector4 } from 'three/webgpu'
import { frameLayout, frameUniformName } from '../../batch/frame-uniforms'
import { selectMacro } from '../../batch/glsl-shaders'
import { fragmentBody, toLinearBody, varyings, vertexBody } from '../../batch/shader-bodies'
import { vertexAttributes } from '../../batch/vertex-layout'
import { atlasSamplerName, toWgsl, wgslTypes } from '../../batch/wgsl'
import type { BatchResources } from '../three/batch-resources'
import type { TextureUniform } from '../three/uploads'

/** A parameter of a shader function: its name, its GLSL type and its argument. */
type Parameter = readonly [name: string, type: string, argument: Node]

interface ShaderFunction {
  readonly name: string
  readonly returns: 'vec4' | 'mat4'
  readonly parameters: readonly Parameter[]
  /** GLSL statements. */
  readonly body: string
}

function callGlsl({ name, returns, parameters, body }: ShaderFunction): Node {
  const used = parameters.filter(([, type]) => type !== 'sampler')
  // Older three.js passes a wrong name for a `sampler2D`, but the right one for a `property`.
  const header = `${selectMacro}\n#define property sampler2D\n#pragma main`
  const list = used.map(
    ([parameter, type]) => `${type.replace('sampler2D', 'property')} ${parameter}`,
  )
  const code = `${header}\n${returns} ${name}(${list.join(', ')}) {\n${body}\n}`
  return glslFn(code)(...used.map(([, , argument]) => argument))
}

function callWgsl({ name, returns, parameters, body }: ShaderFunction): Node {
  const list = parameters.map(([parameter, type]) => `${parameter}: ${wgslTypes[type] ?? type}`)
  const code = `fn ${name}(${list.join(', ')}) -> ${wgslTypes[returns]} {\n${toWgsl(body)}\n}`
  return wgslFn(code)(...parameters.map(([, , argument]) => argument))
}

/** A function has one result, so this one returns its outputs as the columns of a matrix. */
function vertexFunctionBody(): string {
  const columns = Array.from({ length: 3 }, (_, i) => varyings[i] ?? 'vec4(0.0)')
  return `${varyings.map((name) => `vec4 ${name} = vec4(0.0);`).join('\n')}
${vertexBody().replace(new RegExp(`${frameUniformName}\\[(\\d+)]`, 'g'), `${frameUniformName}$1`)}
return mat4(clipPosition, ${columns.join(', ')});`
}

function fragmentFunctionBody(): string {
  return `${fragmentBody()}\nif (wantsLinear > 0.0) {\n${toLinearBody()}\n}\nreturn color;`
}

/** The label shader as TSL nodes, which call it in the language of the renderer's back end. */
export class LabelNodes {
  readonly position: Node
  readonly color: Node
  readonly #frame: Float32Array
  readonly #vectors = Array.from({ length: frameLayout.size / 4 }, () => uniform(new Vector4()))
  readonly #wantsLinear = uniform(1)
  readonly #textures: (readonly [TextureNode, TextureUniform])[] = []

  constructor({ batch, textures }: BatchResources, usesWgsl: boolean) {
    this.#frame = batch.frame
    const call = usesWgsl ? callWgsl : callGlsl
    const textureParameter = (name: string): Parameter => {
      const source = textures[name] as TextureUniform
      const node = texture(source.value)
      this.#textures.push([node, source])
      return [name, 'sampler2D', node]
    }
    const outputs = call({
      name: 'placeLabel',
      returns: 'mat4',
      body: vertexFunctionBody(),
      parameters: [
        ...vertexAttributes.map(({ name }): Parameter => [name, 'uvec4', attribute(name, 'uvec4')]),
        ...this.#vectors.map((node, i): Parameter => [frameUniformName + i, 'vec4', node]),
        textureParameter('uCurves'),
        textureParameter('uTargets'),
      ],
    })
    // three.js's types know `element` only on arrays, but it also reads a matrix's column.
    const columns = (outputs as Node<'mat4'>).toVar() as unknown as ArrayNode<'vec4'>
    const atlas = textureParameter('uAtlas')
    this.position = columns.element(0)
    this.color = call({
      name: 'paintLabel',
      returns: 'vec4',
      body: fragmentFunctionBody(),
      parameters: [
        ...varyings.map((name, i): Parameter => [name, 'vec4', varying(columns.element(i + 1))]),
        atlas,
        [atlasSamplerName, 'sampler', sampler(atlas[2] as TextureNode)],
        ['wantsLinear', 'float', this.#wantsLinear],
      ],
    })
  }

  /** Call it after the batch has prepared a draw. */
  update(wantsLinear: boolean): void {
    this.#wantsLinear.value = wantsLinear ? 1 : 0
    for (const [i, { value }] of this.#vectors.entries()) value.fromArray(this.#frame, i * 4)
    for (const [node, source] of this.#textures) node.value = source.value
  }
}
