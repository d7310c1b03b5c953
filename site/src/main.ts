import { rmSync } from 'node:fs'
import { copyManual } from './copy-manual'
import { root } from './pages'

const folder = `${root}site/dist/pages`
rmSync(folder, { recursive: true, force: true })
copyManual(folder)
