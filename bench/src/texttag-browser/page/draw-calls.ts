/** Counts draw calls, and can skip them: without a GPU they take nearly all the time. */
export const drawCalls = { count: 0, skipped: false }

const names = ['drawElements', 'drawArrays', 'drawElementsInstanced', 'drawArraysInstanced']

type Draw = (a: number, b: number, c: number, d: number, e: number) => void

for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
  for (const name of names.filter((name) => name in prototype)) {
    const original: Draw = Reflect.get(prototype, name)
    const counted: Draw = function (this: unknown, a, b, c, d, e): void {
      drawCalls.count++
      if (!drawCalls.skipped) original.call(this, a, b, c, d, e)
    }
    Reflect.set(prototype, name, counted)
  }
}

if ('GPURenderPassEncoder' in globalThis) {
  const { prototype } = GPURenderPassEncoder
  const original = prototype.drawIndexed
  prototype.drawIndexed = function (...args): undefined {
    drawCalls.count++
    if (!drawCalls.skipped) original.apply(this, args)
  }
}
