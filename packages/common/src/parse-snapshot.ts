import { type GenericSchema, getDotPath, type InferOutput, safeParse } from 'valibot'
import { isRecord, isWhole, show } from './checks'

/** Refuses a snapshot, naming the dotted path of its fault. */
export function refuseSnapshot(kind: string, path: string, fault: string): never {
  throw new TypeError(`Invalid ${kind} snapshot at ${path}: ${fault}`)
}

/**
 * Checks a snapshot's `kind`, `version` and shape, and gives a copy. The caller checks that its
 * parts agree, with {@link refuseSnapshot}, before it changes any state.
 */
export function parseSnapshot<Schema extends GenericSchema>(
  kind: string,
  version: number,
  schema: Schema,
  input: unknown,
): InferOutput<Schema> {
  if (!isRecord(input)) refuseSnapshot(kind, 'the root', `expected an object, got ${show(input)}`)
  if (input.kind !== kind) {
    refuseSnapshot(kind, 'kind', `expected "${kind}", got ${show(input.kind)}`)
  }
  if (isWhole(input.version) && input.version > version) {
    refuseSnapshot(kind, 'version', `format ${input.version} is newer than format ${version}`)
  }
  const result = safeParse(schema, input, { abortEarly: true })
  if (result.success) return result.output
  const [issue] = result.issues
  return refuseSnapshot(kind, getDotPath(issue) ?? 'the root', issue.message)
}
