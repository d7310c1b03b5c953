import type { Position } from '@rtskit/common/host'
import type { ScriptTags } from './script-tags'
import type { ScriptTag } from './types'

/** What the natives work on. `UnitHandle` is the script engine's type for a unit. */
export interface NativeOptions<UnitHandle = Position> {
  /** Where tags are made. */
  readonly tags: ScriptTags
  /** The player inside a `GetLocalPlayer()` block, and `undefined` outside one. */
  readonly localPlayer?: () => number | undefined
  /** Where a unit is, or `undefined` if it is gone. By default a handle is its position. */
  readonly positionOf?: (unit: UnitHandle) => Position | undefined
  /** The terrain's z at a point; 0 by default. */
  readonly groundHeight?: (x: number, y: number) => number
}

/** The text tag natives. Times are seconds. A negative lifespan or fade point counts as 0. */
export interface TextTagNatives<UnitHandle = Position> {
  /** A new, permanent tag. One that is made inside a local block is shown only to that player. */
  CreateTextTag(): ScriptTag
  /** Destroys a tag for everyone. */
  DestroyTextTag(tag: ScriptTag | null): void
  /** Sets the text, which is markup and is cut to 1,024 characters. A height of 0.024 is 12 px. */
  SetTextTagText(tag: ScriptTag | null, text: string | null, height: number): void
  /** Anchors it at a height above the ground. */
  SetTextTagPos(tag: ScriptTag | null, x: number, y: number, zOffset: number): void
  /** Anchors it above where a unit is now. It does not follow the unit. */
  SetTextTagPosUnit(tag: ScriptTag | null, unit: UnitHandle | null, zOffset: number): void
  /** Sets the colour. Channels are bytes, and are clamped. Alpha applies only while suspended. */
  SetTextTagColor(tag: ScriptTag | null, r: number, g: number, b: number, a: number): void
  /** In screen units a second; the screen is 0.6 high. Its offset is this times its age. */
  SetTextTagVelocity(tag: ScriptTag | null, x: number, y: number): void
  /** Shows or hides it for the local player, or outside a local block for everyone. */
  SetTextTagVisibility(tag: ScriptTag | null, flag: boolean): void
  /** Freezes its age, or lets it run. A tag that runs again becomes opaque. */
  SetTextTagSuspended(tag: ScriptTag | null, flag: boolean): void
  /** A permanent tag neither fades nor expires. */
  SetTextTagPermanent(tag: ScriptTag | null, flag: boolean): void
  /** Sets its age, and with it its offset and fade. The age can be negative. */
  SetTextTagAge(tag: ScriptTag | null, seconds: number): void
  /** The age at which it is destroyed, unless it is permanent; 100 at first. */
  SetTextTagLifespan(tag: ScriptTag | null, seconds: number): void
  /** The age at which it starts to fade; 100 at first. Past the lifespan there is no fade. */
  SetTextTagFadepoint(tag: ScriptTag | null, seconds: number): void
}
