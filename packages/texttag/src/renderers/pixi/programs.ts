import { GlProgram, GpuProgram, ShaderStage } from 'pixi.js'
import type { NamedTexture } from '../../batch/batch'
import { frameLayout, frameUniformName } from '../../batch/frame-uniforms'
import { fragmentShader, vertexShader } from '../../batch/glsl-shaders'
import { fragmentBody, varyings, vertexBody } from '../../batch/shader-bodies'
import { vertexAttributes } from '../../batch/vertex-layout'
import { atlasSamplerName, toWgsl } from '../../batch/wgsl'

/** PixiJS keeps each program, and shares it between layers. */
export function glProgram(): GlProgram {
  const version = '#version 300 es\n'
  return GlProgram.from({
    name: 'texttag',
    vertex: version + vertexShader(),
    fragment: version + fragmentShader(),
  })
}

function wgslSource(textures: readonly NamedTexture[]): string {
  const resources = [
    'var<uniform> frame: Frame',
    `var ${atlasSamplerName}: sampler`,
    ...textures.map(({ name }) => `var ${name}: texture_2d<f32>`),
  ]
  const attributes = vertexAttributes.map(({ name }, i) => `@location(${i}) ${name}: vec4<u32>,`)
  const passed = varyings.map((name, i) => `@location(${i}) ${name}: vec4f,`).join(' ')
  return `struct Frame { ${frameUniformName}: array<vec4<f32>, ${frameLayout.size / 4}> }
struct Vertex { @builtin(position) position: vec4f, ${passed} }
${resources.map((resource, i) => `@group(0) @binding(${i}) ${resource};`).join('\n')}
@vertex fn placeVertex(${attributes.join(' ')}) -> Vertex {
let ${frameUniformName} = frame.${frameUniformName};
${varyings.map((name) => `var ${name}: vec4f;`).join('\n')}
${toWgsl(vertexBody())}
return Vertex(clipPosition, ${varyings.join(', ')});
}
@fragment fn paint(${passed}) -> @location(0) vec4f {
${toWgsl(fragmentBody())}
return color;
}`
}

export function gpuProgram(textures: readonly NamedTexture[]): GpuProgram {
  const source = wgslSource(textures)
  // PixiJS's own layout would ask to filter the float tables, which not every device can do.
  const entries = [
    { buffer: { type: 'uniform' } },
    { sampler: { type: 'filtering' } },
    ...textures.map(({ texture }) => ({
      texture: { sampleType: texture.isTable ? 'unfilterable-float' : 'float' } as const,
    })),
  ] as const
  const visibility = ShaderStage.VERTEX | ShaderStage.FRAGMENT
  return GpuProgram.from({
    name: 'texttag',
    vertex: { source, entryPoint: 'placeVertex' },
    fragment: { source, entryPoint: 'paint' },
    gpuLayout: [entries.map((entry, binding) => ({ ...entry, binding, visibility }))],
  })
}
