import type { Scene } from 'three'
import type { Camera } from './camera'
import type { Figures } from './figures'
import type { Lighting } from './lighting'
import type { Marks } from './marks'

/** The parts of the stage that a match is drawn with. */
export interface DrawingTools {
  readonly scene: Scene
  readonly camera: Camera
  readonly lighting: Lighting
  readonly figures: Figures
  readonly marks: Marks
}
