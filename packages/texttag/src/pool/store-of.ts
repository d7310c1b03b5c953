import { reject } from '@rtskit/common/checks'
import type { LabelStore } from './label-store'
import type { TextTags } from './text-tags'

/** Returns the labels of a pool that the host passed as the argument `name`, or throws. */
export function storeOf(pool: TextTags, name: string): LabelStore {
  return pool?.store ?? reject(name, 'a TextTags', pool)
}
