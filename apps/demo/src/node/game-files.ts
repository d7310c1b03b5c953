import { fileURLToPath } from 'node:url'
import { openFolder } from '@rtskit/ini-data/node'
import { readContent } from '../sim/content'
import { readRuleset } from '../sim/ruleset'

const folder = openFolder(fileURLToPath(new URL('../../data', import.meta.url)))

export const content = readContent(folder)
export const ruleset = readRuleset([folder])
