import { packageBuild } from '../../tooling/package-build'

export default packageBuild({
  index: 'src/index.ts',
  presets: 'src/presets/index.ts',
  wire: 'src/wire/index.ts',
  jass: 'src/jass/index.ts',
  webgl: 'src/webgl/index.ts',
  three: 'src/three/index.ts',
  pixi: 'src/pixi/index.ts',
  canvas: 'src/canvas/index.ts',
  overlay: 'src/overlay/index.ts',
})
