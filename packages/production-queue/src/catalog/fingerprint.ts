import { Tech, type TechTree } from './tech'

let fingerprints: WeakMap<TechTree, number> | undefined

function simplify(_key: string, value: unknown): unknown {
  if (value instanceof Tech) return value.name
  return value instanceof Set ? [...value] : value
}

function computeFingerprint({ techs, groups, queues }: TechTree): number {
  const rows = [...techs.values(), ...groups.values(), ...queues.values()].map((tech) => [
    [tech.kind, tech.name, tech.foodUsed, tech.foodMade, tech.outputs, tech.effects, tech.members],
    [tech.lanes, tech.speeds, tech.trainedIn, tech.trains, tech.limit],
  ])
  const text = JSON.stringify(rows, simplify)
  // The FNV-1a hash.
  let hash = 0x811c9dc5
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193)
  return hash >>> 0
}

/** A hash of the parts of a catalog that a saved game has to be brought into line with. */
export function fingerprintOf(tree: TechTree): number {
  fingerprints ??= new WeakMap()
  const fingerprint = fingerprints.get(tree) ?? computeFingerprint(tree)
  fingerprints.set(tree, fingerprint)
  return fingerprint
}
