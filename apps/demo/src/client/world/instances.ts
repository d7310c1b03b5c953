import {
  type BufferGeometry,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  type Material,
  Mesh,
} from 'three'

/**
 * Copies of one shape. They are listed again in each frame, and drawn in one call for each
 * material.
 */
export class Instances {
  readonly meshes: readonly Mesh[]
  readonly #geometry = new InstancedBufferGeometry()
  readonly #names: readonly string[]
  #buffer: InstancedInterleavedBuffer
  #length = 0

  /** `names` are the `vec4` attributes that each copy has. */
  constructor(shape: BufferGeometry, names: readonly string[], materials: readonly Material[]) {
    this.#names = names
    this.#geometry.setIndex(shape.index)
    for (const [name, attribute] of Object.entries(shape.attributes)) {
      this.#geometry.setAttribute(name, attribute)
    }
    this.#buffer = this.#allocate(32)
    this.meshes = materials.map((material) => new Mesh(this.#geometry, material))
    for (const mesh of this.meshes) mesh.frustumCulled = false
  }

  /** Takes four numbers for each attribute. */
  add(...values: number[]): void {
    const { array, count } = this.#buffer
    if (this.#length === array.length) {
      // three.js remembers a geometry's greatest instance count until it is disposed.
      this.#geometry.dispose()
      this.#buffer = this.#allocate(count * 2)
      this.#buffer.array.set(array)
    }
    this.#buffer.array.set(values, this.#length)
    this.#length += values.length
  }

  /** Shows what was added since the last call. */
  flush(): void {
    this.#geometry.instanceCount = this.#length / this.#buffer.stride
    for (const mesh of this.meshes) mesh.visible = this.#length > 0
    this.#buffer.needsUpdate = true
    this.#length = 0
  }

  #allocate(capacity: number): InstancedInterleavedBuffer {
    const stride = this.#names.length * 4
    const buffer = new InstancedInterleavedBuffer(new Float32Array(capacity * stride), stride)
    buffer.setUsage(DynamicDrawUsage)
    for (const [i, name] of this.#names.entries()) {
      this.#geometry.setAttribute(name, new InterleavedBufferAttribute(buffer, 4, i * 4))
    }
    return buffer
  }
}
