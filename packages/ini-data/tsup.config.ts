import { packageBuild } from '../../tooling/package-build'

export default packageBuild({
  index: 'src/index.ts',
  map: 'src/map/index.ts',
  node: 'src/node/index.ts',
})
