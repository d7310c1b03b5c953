import { packageBuild } from '../../tooling/package-build'

export default packageBuild({ index: 'src/index.ts' })
