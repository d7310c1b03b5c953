import * as v from 'valibot'
import { pointSchema, whole } from './commands'

/** How a player has arranged their own view of a match. It never changes the game. */
export const viewpointSchema = v.object({
  /** Each control group's units, by its digit. */
  groups: v.record(v.string(), v.array(whole)),
  selection: v.array(whole),
  /** The point that the camera looks at, and how far from it the camera is. */
  focus: pointSchema,
  distance: v.pipe(v.number(), v.finite()),
})

export type Viewpoint = v.InferOutput<typeof viewpointSchema>
