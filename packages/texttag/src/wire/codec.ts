import { checkRecord, reject } from '@rtskit/common/checks'
import { checkPosition, isCoordinate } from '../limits/coordinates'
import { checkText, maxTextLength } from '../limits/text'
import { compileStyle } from '../style/compiled-style'
import type { Label } from '../style/types'
import { LabelTable } from './label-table'
import { sentFieldsOf } from './sent-fields'

// A message is a head, then the text and a NUL, then a tail. Offsets and sizes are in bytes.
const head = { x: 0, y: 4, z: 8, size: 12 } as const
const tail = {
  color: 0,
  font: 4,
  lifetime: 6,
  fadeStart: 10,
  velocityX: 14,
  velocityY: 18,
  size: 22,
} as const

const minMessageSize = head.size + 1 + tail.size
/** A UTF-16 code unit takes up to three bytes. */
const maxMessageSize = minMessageSize + maxTextLength * 3
const unsendable = /[\0\p{Surrogate}]/u

/**
 * What every call shares. One buffer is reused, since a new `DataView` for each message is slow.
 */
class Workspace {
  readonly defaultTable = new LabelTable()
  readonly encoder = new TextEncoder()
  readonly decoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true })
  readonly bytes = new Uint8Array(maxMessageSize)
  readonly afterHead = this.bytes.subarray(head.size)
  readonly view = new DataView(this.bytes.buffer)
}

let sharedWorkspace: Workspace | undefined

function workspace(): Workspace {
  sharedWorkspace ??= new Workspace()
  return sharedWorkspace
}

function checkMillis(ms: number, name: string): void {
  if (!Number.isInteger(ms) || ms >= 2 ** 32) {
    reject(name, 'a whole number of ms below 2³² to be sent', ms)
  }
}

/**
 * Returns a label as bytes, little-endian: the position as three 32-bit floats, the text as UTF-8
 * ending in NUL, the bytes R, G, B and A, a 16-bit font index, the lifetime and the fade start as
 * 32-bit ms, and the velocity as two 32-bit floats. Throws if the receiver would see something
 * else.
 *
 * @param table - By default, the presets.
 */
export function encodeLabel(
  label: Label,
  table: LabelTable = workspace().defaultTable,
): Uint8Array {
  checkRecord(label, 'label')
  const { text, at } = label
  checkText(text)
  checkPosition(at, 'at')
  const style = compileStyle(label.style)
  const font = table.indexOf(style)
  if (font < 0) {
    throw new RangeError(
      'style must be in the label table: only its color, lifetime, fadeStart and velocity may differ from a registered one',
    )
  }
  const { rgba, lifetime, fadeStart, velocityX, velocityY } = sentFieldsOf(style)
  checkMillis(lifetime, 'style.lifetime')
  checkMillis(fadeStart, 'style.fadeStart')
  if (unsendable.test(text)) reject('text', 'free of NUL and lone surrogates to be sent', text)

  const { bytes, afterHead, view, encoder } = workspace()
  view.setFloat32(head.x, at.x, true)
  view.setFloat32(head.y, at.y, true)
  view.setFloat32(head.z, at.z ?? 0, true)
  const textEnd = head.size + encoder.encodeInto(text, afterHead).written
  bytes[textEnd] = 0
  const tailStart = textEnd + 1
  view.setInt32(tailStart + tail.color, rgba, true)
  view.setUint16(tailStart + tail.font, font, true)
  view.setUint32(tailStart + tail.lifetime, lifetime, true)
  view.setUint32(tailStart + tail.fadeStart, fadeStart, true)
  view.setFloat32(tailStart + tail.velocityX, velocityX, true)
  view.setFloat32(tailStart + tail.velocityY, velocityY, true)
  return bytes.slice(0, tailStart + tail.size)
}

function refuse(fault: string): never {
  throw new TypeError(`Invalid label: ${fault}`)
}

/** Reads the text of the message in the workspace, and checks that the tail follows it exactly. */
function readText(messageSize: number): string {
  const { afterHead, decoder } = workspace()
  const expectedSize = messageSize - minMessageSize
  // Past the message, the buffer holds old bytes. A NUL that is found there also means truncation.
  const size = afterHead.indexOf(0)
  if (size < 0 || size > expectedSize) {
    refuse(
      `it is truncated, at ${messageSize} bytes: a NUL and ${tail.size} bytes must follow its text`,
    )
  }
  if (size < expectedSize) refuse(`${expectedSize - size} bytes follow its end`)
  try {
    return decoder.decode(afterHead.subarray(0, size))
  } catch {
    return refuse('its text is not UTF-8')
  }
}

function readFloat(view: DataView, offset: number, name: string): number {
  const value = view.getFloat32(offset, true)
  return isCoordinate(value)
    ? value
    : refuse(`its ${name} holds ${value}, but must be within ±1e12`)
}

/**
 * Reads the bytes that {@link encodeLabel} made, and returns a label that is ready to spawn. Throws
 * on any other bytes. If the label matches a registered style, it gets that same object.
 *
 * @param table - The same as the sender's; by default, the presets.
 */
export function decodeLabel(
  input: Uint8Array | ArrayBuffer,
  table: LabelTable = workspace().defaultTable,
): Label {
  const message = input instanceof ArrayBuffer ? new Uint8Array(input) : input
  if (!ArrayBuffer.isView(message) || message.BYTES_PER_ELEMENT !== 1) {
    reject('bytes', 'a Uint8Array or an ArrayBuffer', message)
  }
  const { length } = message
  if (length < minMessageSize) {
    refuse(`it is truncated, at ${length} bytes: a label takes at least ${minMessageSize}`)
  }
  if (length > maxMessageSize) {
    refuse(`${length} bytes are more than any label takes: the limit is ${maxMessageSize}`)
  }
  const { bytes, view } = workspace()
  bytes.set(message)
  const text = readText(length)
  if (text.length > maxTextLength) refuse(`its text is over ${maxTextLength} characters`)
  const at = {
    x: readFloat(view, head.x, 'position'),
    y: readFloat(view, head.y, 'position'),
    z: readFloat(view, head.z, 'position'),
  }
  const tailStart = length - tail.size
  const font = view.getUint16(tailStart + tail.font, true)
  const lifetime = view.getUint32(tailStart + tail.lifetime, true)
  if (lifetime === 0) refuse('its lifetime is 0, but must be at least 1 ms')
  const style = table.styleOf(font, {
    rgba: view.getInt32(tailStart + tail.color, true),
    lifetime,
    fadeStart: view.getUint32(tailStart + tail.fadeStart, true),
    velocityX: readFloat(view, tailStart + tail.velocityX, 'velocity'),
    velocityY: readFloat(view, tailStart + tail.velocityY, 'velocity'),
  })
  if (!style) refuse(`font ${font} is not in the label table. Give both ends the same table`)
  return { text, at, style }
}
