import { packageBuild } from '../../tooling/package-build'

export default packageBuild({
  index: 'src/index.ts',
  presets: 'src/presets/index.ts',
  wire: 'src/wire/index.ts',
  jass: 'src/jass/index.ts',
  webgl: 'src/renderers/webgl/index.ts',
  three: 'src/renderers/three/index.ts',
  'three-webgpu': 'src/renderers/three-webgpu/index.ts',
  pixi: 'src/renderers/pixi/index.ts',
  phaser: 'src/renderers/phaser/index.ts',
  canvas: 'src/renderers/canvas/index.ts',
  overlay: 'src/renderers/overlay/index.ts',
})
