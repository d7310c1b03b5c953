import {
  checkCallback,
  checkRecord,
  checkSpelling,
  isRecord,
  type KnownKeys,
} from '@rtskit/common/checks'
import type { Position } from '@rtskit/common/host'
import { clampReal, liveHandles, nativeColor, nativeText, toDuration } from '@rtskit/common/jass'
import { maxTime } from '@rtskit/common/time'
import { minAge } from '../limits/age'
import { maxCoordinate } from '../limits/coordinates'
import { clipText } from '../limits/text'
import type { NativeOptions, TextTagNatives } from './native-types'
import { maxHeight, maxSpeed } from './tag-view'
import type { ScriptTag, ScriptTagChanges } from './types'

const optionKeys: KnownKeys<NativeOptions> = {
  tags: 'object',
  localPlayer: 'function',
  positionOf: 'function',
  groundHeight: 'function',
}

/** The alpha of a tag that is not suspended, whatever the script passes. */
const opaque = 255

/** A script's point, or `undefined` if a part of it is not a number. */
function toPoint(...parts: [x: number, y: number, z: number]): Position | undefined {
  const [x, y, z] = parts.map((part) => clampReal(part, maxCoordinate, -maxCoordinate))
  return x === undefined || y === undefined || z === undefined ? undefined : { x, y, z }
}

/**
 * The 13 natives, with Warcraft's names and argument orders. A null or dead handle, or a value
 * that is not a number, does nothing.
 *
 * @returns The natives, by their names in Warcraft III.
 * @example
 * ```ts
 * import { createNatives, ScriptTags } from '@rtskit/texttag/jass'
 *
 * const natives = createNatives({ tags: new ScriptTags() })
 * const tag = natives.CreateTextTag()
 * natives.SetTextTagText(tag, '|cffffcc00Shop|r', 0.024)
 * natives.SetTextTagPos(tag, 100, 200, 0)
 * ```
 */
export function createNatives<UnitHandle = Position>(
  options: NativeOptions<UnitHandle>,
): TextTagNatives<UnitHandle> {
  checkRecord(options, 'options')
  checkSpelling(options, optionKeys, 'options')
  const { tags, localPlayer, positionOf, groundHeight } = options
  const live = liveHandles(tags, 'tags')
  checkCallback(localPlayer, 'localPlayer')
  checkCallback(positionOf, 'positionOf')
  checkCallback(groundHeight, 'groundHeight')
  const edit = (tag: ScriptTag | null, changes: ScriptTagChanges): void =>
    live(tag)?.update(changes)

  return {
    CreateTextTag: () => tags.create(localPlayer?.()),
    DestroyTextTag: (tag) => live(tag)?.destroy(),
    SetTextTagText: (tag, text, height) =>
      edit(tag, { text: clipText(nativeText(text)), height: clampReal(height, maxHeight) }),
    SetTextTagPos: (tag, x, y, zOffset) => {
      if (!live(tag) || !toPoint(x, y, zOffset)) return
      edit(tag, { at: toPoint(x, y, (groundHeight?.(x, y) ?? 0) + zOffset) })
    },
    SetTextTagPosUnit: (tag, unit, zOffset) => {
      if (!live(tag) || unit === null || unit === undefined) return
      const at = (positionOf ? positionOf(unit) : unit) as Position | undefined
      if (isRecord(at)) edit(tag, { at: toPoint(at.x, at.y, (at.z ?? 0) + zOffset) })
    },
    SetTextTagColor: (tag, r, g, b, a) =>
      edit(tag, { color: nativeColor(r, g, b, live(tag)?.view.suspended ? a : opaque) }),
    SetTextTagVelocity: (tag, right, up) => {
      const x = clampReal(right, maxSpeed, -maxSpeed)
      const y = clampReal(up, maxSpeed, -maxSpeed)
      if (x !== undefined && y !== undefined) edit(tag, { velocity: { x, y } })
    },
    SetTextTagVisibility: (tag, flag) => live(tag)?.display(Boolean(flag), localPlayer?.()),
    SetTextTagSuspended: (tag, flag) => {
      const view = live(tag)?.view
      if (flag || !view?.suspended) return edit(tag, { suspended: Boolean(flag) })
      const [r, g, b] = view.color
      edit(tag, { suspended: false, color: [r, g, b, opaque] })
    },
    SetTextTagPermanent: (tag, flag) => edit(tag, { permanent: Boolean(flag) }),
    SetTextTagAge: (tag, seconds) => {
      const age = clampReal(seconds, maxTime / 1000, minAge / 1000)
      if (age !== undefined) edit(tag, { age: age * 1000 })
    },
    SetTextTagLifespan: (tag, seconds) => edit(tag, { lifespan: toDuration(seconds) }),
    SetTextTagFadepoint: (tag, seconds) => edit(tag, { fadepoint: toDuration(seconds) }),
  }
}
