import type { Texture, WebGPURenderer } from 'three/webgpu'
import type { RowWriter } from '../three/uploads'
import { withDefaultUnpacking } from '../webgl/host-state'

/** The parts of the two back ends that are used here. three.js's types leave them out. */
interface WebGPUBackend {
  readonly device: GPUDevice
  get(texture: Texture): { readonly texture: GPUTexture }
}

interface WebGLBackend {
  readonly gl: WebGL2RenderingContext
  readonly state: { bindTexture(type: number, texture: WebGLTexture | null): void }
  get(texture: Texture): { readonly textureGPU: WebGLTexture }
}

function webgpuWriter(backend: WebGPUBackend): RowWriter {
  return (texture, { data, width }, row, rows) => {
    const bytesPerRow = width * 4 * data.BYTES_PER_ELEMENT
    backend.device.queue.writeTexture(
      { texture: backend.get(texture).texture, origin: [0, row] },
      data.buffer,
      { offset: row * bytesPerRow, bytesPerRow },
      [width, rows],
    )
  }
}

function webglWriter(backend: WebGLBackend): RowWriter {
  return (texture, { data, width, isTable }, row, rows) => {
    const { gl, state } = backend
    const type = isTable ? gl.FLOAT : gl.UNSIGNED_BYTE
    // three.js skips a binding that it has made before, and may then leave another unit active.
    state.bindTexture(gl.TEXTURE_2D, null)
    state.bindTexture(gl.TEXTURE_2D, backend.get(texture).textureGPU)
    withDefaultUnpacking(gl, () =>
      gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, row, width, rows, gl.RGBA, type, data, row * width * 4),
    )
  }
}

export function usesWebGPU(renderer: WebGPURenderer): boolean {
  return 'isWebGPUBackend' in (renderer.backend ?? {})
}

/** `WebGPURenderer` uploads a whole texture at each change, so new rows go to its back end. */
export function rowWriterOf(renderer: WebGPURenderer): RowWriter {
  const backend: unknown = renderer.backend
  return usesWebGPU(renderer)
    ? webgpuWriter(backend as WebGPUBackend)
    : webglWriter(backend as WebGLBackend)
}
