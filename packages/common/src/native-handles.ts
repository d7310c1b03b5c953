import { isWhole, reject } from './checks'

/**
 * Makes the test that a script's handle is a live object of `owner`, which is the option `name`.
 * The test gives that object, and `undefined` for anything else.
 */
export function liveHandles<Item extends { readonly id: number }>(
  owner: { get(id: number): Item | undefined },
  name: string,
): (handle: Item | null | undefined) => Item | undefined {
  if (typeof owner?.get !== 'function') reject(name, `the game's ${name}`, owner)
  return (handle) =>
    handle && isWhole(handle.id) && owner.get(handle.id) === handle ? handle : undefined
}

/** A script's string. A null one is empty. */
export function nativeText(text: string | null | undefined): string {
  return String(text ?? '')
}
