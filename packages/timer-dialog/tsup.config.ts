import { packageBuild } from '../../tooling/package-build'

export default packageBuild({
  index: 'src/index.ts',
  hud: 'src/hud/index.ts',
  jass: 'src/jass/index.ts',
})
