/** The unpack settings that an upload depends on, each with the value that it needs. */
function unpackSettings(gl: WebGL2RenderingContext): [name: number, needed: number][] {
  return [
    [gl.UNPACK_FLIP_Y_WEBGL, 0],
    [gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, 0],
    [gl.UNPACK_ALIGNMENT, 4],
    [gl.UNPACK_ROW_LENGTH, 0],
    [gl.UNPACK_SKIP_PIXELS, 0],
    [gl.UNPACK_SKIP_ROWS, 0],
  ]
}

/** Runs texture uploads with the default unpack settings, and then restores the host's. */
export function withDefaultUnpacking(gl: WebGL2RenderingContext, upload: () => void): void {
  const changed = unpackSettings(gl)
    .map(([name, needed]) => ({ name, needed, was: Number(gl.getParameter(name)) }))
    .filter(({ needed, was }) => needed !== was)
  const buffer = gl.getParameter(gl.PIXEL_UNPACK_BUFFER_BINDING)
  for (const { name, needed } of changed) gl.pixelStorei(name, needed)
  if (buffer) gl.bindBuffer(gl.PIXEL_UNPACK_BUFFER, null)
  upload()
  if (buffer) gl.bindBuffer(gl.PIXEL_UNPACK_BUFFER, buffer)
  for (const { name, was } of changed) gl.pixelStorei(name, was)
}

/** The tests that would hide labels. The scissor test is left on, for the host to use. */
export function hidingTests(gl: WebGL2RenderingContext): number[] {
  return [gl.DEPTH_TEST, gl.STENCIL_TEST, gl.CULL_FACE, gl.SAMPLE_ALPHA_TO_COVERAGE]
}

/** Reads all the state that a draw changes, and returns a function that restores it. */
export function saveState(
  gl: WebGL2RenderingContext,
  units: number,
  depthTest: boolean,
): () => void {
  // This read waits for the GPU process, as those of the blend settings do.
  const depthMask = !depthTest || gl.getParameter(gl.DEPTH_WRITEMASK)
  const program = gl.getParameter(gl.CURRENT_PROGRAM)
  const vertexArray = gl.getParameter(gl.VERTEX_ARRAY_BINDING)
  const buffer = gl.getParameter(gl.ARRAY_BUFFER_BINDING)
  const activeUnit = gl.getParameter(gl.ACTIVE_TEXTURE)
  const [x, y, width, height] = gl.getParameter(gl.VIEWPORT)
  const blending = gl.isEnabled(gl.BLEND)
  const tests = hidingTests(gl).filter((test) => gl.isEnabled(test))
  const [sourceRgb, targetRgb, sourceAlpha, targetAlpha, equationRgb, equationAlpha] = [
    gl.BLEND_SRC_RGB,
    gl.BLEND_DST_RGB,
    gl.BLEND_SRC_ALPHA,
    gl.BLEND_DST_ALPHA,
    gl.BLEND_EQUATION_RGB,
    gl.BLEND_EQUATION_ALPHA,
  ].map((name) => gl.getParameter(name))
  const bound = Array.from({ length: units }, (_, unit) => {
    gl.activeTexture(gl.TEXTURE0 + unit)
    return [gl.getParameter(gl.TEXTURE_BINDING_2D), gl.getParameter(gl.SAMPLER_BINDING)]
  })
  return () => {
    for (const [unit, [texture, sampler]] of bound.entries()) {
      gl.activeTexture(gl.TEXTURE0 + unit)
      gl.bindTexture(gl.TEXTURE_2D, texture)
      gl.bindSampler(unit, sampler)
    }
    gl.activeTexture(activeUnit)
    gl.useProgram(program)
    gl.bindVertexArray(vertexArray)
    gl.bindBuffer(gl.ARRAY_BUFFER, buffer)
    gl.viewport(x, y, width, height)
    gl.blendFuncSeparate(sourceRgb, targetRgb, sourceAlpha, targetAlpha)
    gl.blendEquationSeparate(equationRgb, equationAlpha)
    if (!blending) gl.disable(gl.BLEND)
    if (!depthMask) gl.depthMask(false)
    if (depthTest) gl.disable(gl.DEPTH_TEST)
    for (const test of tests) gl.enable(test)
  }
}
