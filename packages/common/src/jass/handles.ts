import { isWhole, reject } from '../checks'

/**
 * Makes a function that returns a script's handle if it is a live object of `owner`, and
 * `undefined` for anything else. `name` is the name of the option that gave `owner`.
 */
export function liveHandles<Item extends { readonly id: number }>(
  owner: { get(id: number): Item | undefined },
  name: string,
): (handle: Item | null | undefined) => Item | undefined {
  if (typeof owner?.get !== 'function') reject(name, `the game's ${name}`, owner)
  return (handle) =>
    handle && isWhole(handle.id) && owner.get(handle.id) === handle ? handle : undefined
}
