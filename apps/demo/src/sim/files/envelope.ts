import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js'
import { stringify } from 'safe-stable-stringify'
import * as v from 'valibot'

/** What a file holds. */
export type FileKind = 'save' | 'replay'

const version = 2

/** Far more than the longest match needs. */
const maxFileLength = 64 * 2 ** 20

const envelopeSchema = v.object({
  kind: v.string(),
  version: v.number(),
  checksum: v.string(),
  content: v.looseObject({}),
})

/** The result is the same for equal data, whatever the order of its keys. */
export function digest(data: object): string {
  return bytesToHex(sha256(utf8ToBytes(stringify(data) as string)))
}

/** JSON text that says what it is, and carries a checksum of its content. */
export function seal(kind: FileKind, content: object): string {
  return JSON.stringify({ kind: `beaconfall-${kind}`, version, checksum: digest(content), content })
}

/**
 * Returns the content that `seal` was given, or throws an error that a player can read. A file of
 * format 1 opens only if `fromFormat1` can convert its content.
 */
export function unseal<Schema extends v.GenericSchema>(
  kind: FileKind,
  schema: Schema,
  text: string,
  fromFormat1?: v.GenericSchema,
): v.InferOutput<Schema> {
  if (text.length > maxFileLength)
    throw new Error(
      `This file is too large to be a ${kind}. The limit is ${maxFileLength / 2 ** 20} MB.`,
    )
  const envelope = v.safeParse(v.pipe(v.string(), v.trim(), v.parseJson(), envelopeSchema), text)
  if (!envelope.success || envelope.output.kind !== `beaconfall-${kind}`) {
    throw new Error(`This file is not a whole Beaconfall ${kind}.`)
  }
  const { checksum, content } = envelope.output
  const convert = envelope.output.version === 1 ? fromFormat1 : undefined
  if (envelope.output.version !== version && !convert) {
    throw new Error(
      `This ${kind} has format ${envelope.output.version}; this game reads ${version}.`,
    )
  }
  if (checksum !== digest(content)) {
    throw new Error(`This ${kind} is damaged: its checksum does not match.`)
  }
  const result = v.safeParse(convert ? v.pipe(convert, schema) : schema, content, {
    abortEarly: true,
  })
  if (result.success) return result.output
  const [issue] = result.issues
  throw new Error(`This ${kind} is damaged at ${v.getDotPath(issue)}: ${issue.message}`)
}
