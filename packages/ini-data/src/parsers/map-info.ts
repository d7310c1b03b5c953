import { type Bytes, type ParseOptions, toBytes } from './input'
import { ParseContext } from './parse-context'

/** The two sets of balance data that Warcraft III has. */
export type DataSet = 'melee' | 'custom'

const firstRelease = 18
const firstWithDataSet = 23
const firstWithGameVersion = 27
const meleeFlag = 4

/** Reads `war3map.w3i` as far as it takes to tell which data set the map is played with. */
export function parseMapInfo(input: Bytes, options?: ParseOptions): { dataSet: DataSet } {
  const context = new ParseContext(options)
  const bytes = toBytes(input, context.file)
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
  let at = 0

  function skip(length: number): void {
    at += length
    if (at > bytes.length) context.fail(0, 'the map info is cut short')
  }
  function int(): number {
    skip(4)
    return view.getInt32(at - 4, true)
  }
  function skipFourStrings(): void {
    for (let left = 4; left > 0; left--) {
      const end = bytes.indexOf(0, at)
      skip((end < 0 ? bytes.length : end) + 1 - at)
    }
  }

  const version = int()
  if (version < 0 || version > 255) context.fail(0, `not map info: its version is ${version}`)
  if (version < firstRelease) return { dataSet: 'melee' }
  skip(version < firstWithGameVersion ? 8 : 24) // The save count and the program versions.
  skipFourStrings() // The name, author, description and suggested players.
  skip(56) // The camera's bounds and the map's size.
  const byFlag = int() & meleeFlag ? 'melee' : 'custom'
  if (version < firstWithDataSet) return { dataSet: byFlag }
  skip(5) // The tile set and the loading screen's number.
  skipFourStrings() // The loading screen's model and texts.
  const stated = int()
  if (stated < -1 || stated > 2) context.fail(0, `the data set is ${stated}, not from -1 to 2`)
  return { dataSet: stated < 1 ? byFlag : stated === 1 ? 'custom' : 'melee' }
}
