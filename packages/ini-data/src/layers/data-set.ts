import { DataError, type Place } from '../errors'
import type { Bytes } from '../parsers/input'
import { type DataSet, parseMapInfo } from '../parsers/map-info'
import type { SourceFiles } from './source-files'

const customFolder = 'Custom_V1'
const balanceFiles = ['Units/MiscGame.txt', 'Units/UpgradeData.slk', 'Units/UnitBalance.slk']

/**
 * Chooses the data set as the game does, from the last source that has `war3map.w3i`. For the custom
 * set, it lays each source's `Custom_V1` folder over that source. Returns the set that is in use.
 */
export function chooseDataSet(files: SourceFiles): DataSet {
  const info = files.find('war3map.w3i', (input, options) => {
    try {
      return parseMapInfo(input as Bytes, options).dataSet
    } catch (error) {
      if (error instanceof DataError) return error
      throw error
    }
  })
  if (!info || info.parsed === 'melee') return 'melee'
  const place: Place = { file: info.name, line: 0 }
  const hasCustomSet = balanceFiles.some((path) => files.has(`${customFolder}/${path}`))
  if (info.parsed instanceof DataError) {
    if (hasCustomSet) throw info.parsed
    // With only one set to choose from, the damage changes no number.
    files.note(place, 'the map info cannot be read; the melee data set is used')
    return 'melee'
  }
  files.overlay(customFolder)
  if (hasCustomSet || !balanceFiles.some((path) => files.has(path, info.source))) return 'custom'
  files.note(
    place,
    `the map is played with the custom data set, but the game's files have no ${customFolder} folder; the melee set is used, so prices and times may be wrong`,
  )
  return 'melee'
}
