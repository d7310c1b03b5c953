import { checkRecord, reject } from '@rtskit/common'
import { checkPosition, isCoordinate } from '../position'
import { lookOf } from '../style/look'
import type { Label } from '../style/types'
import { checkText, maxTextLength } from '../text'
import { carriedBy } from './carried'
import { LabelTable } from './label-table'

/** The position comes before the text. */
const headSize = 12
/** After the text's NUL: colour 4, font 2, lifetime 4, fade start 4 and velocity 8. */
const tailSize = 22
/** A UTF-16 code unit takes up to three bytes. */
const largest = headSize + maxTextLength * 3 + 1 + tailSize
const unsendable = /[\0\p{Surrogate}]/u

interface Tools {
  readonly table: LabelTable
  readonly encoder: TextEncoder
  readonly decoder: TextDecoder
  /** Working space: a `DataView` of each message would cost more than all the rest. */
  readonly bytes: Uint8Array
  readonly view: DataView
}

let madeTools: Tools | undefined

function tools(): Tools {
  if (!madeTools) {
    const bytes = new Uint8Array(largest)
    madeTools = {
      table: new LabelTable(),
      encoder: new TextEncoder(),
      decoder: new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }),
      bytes,
      view: new DataView(bytes.buffer),
    }
  }
  return madeTools
}

function checkMillis(ms: number, name: string): void {
  if (ms >>> 0 !== ms) reject(name, 'a whole number of ms below 2³² to be sent', ms)
}

/** Writes the text after the head, and gives where it ends. Most labels are short and ASCII. */
function writeText(text: string, { bytes, encoder }: Tools): number {
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i)
    if (code === 0 || code > 127) {
      if (unsendable.test(text)) reject('text', 'free of NUL and lone surrogates to be sent', text)
      return headSize + encoder.encodeInto(text, bytes.subarray(headSize)).written
    }
    bytes[headSize + i] = code
  }
  return headSize + text.length
}

/**
 * A label as bytes, little-endian: the position as three 32-bit floats, the text as UTF-8 ending
 * in NUL, the bytes R, G, B and A, a 16-bit font index, the lifetime and the fade start as 32-bit
 * ms, and the velocity as two 32-bit floats. Throws if the label could not arrive looking the same.
 *
 * @param table - By default, the presets.
 */
export function encodeLabel(label: Label, table: LabelTable = tools().table): Uint8Array {
  checkRecord(label, 'label')
  const { text, at, style } = label
  checkText(text)
  checkPosition(at, 'at')
  const look = lookOf(style)
  const font = table.indexOf(look)
  if (font < 0) {
    throw new RangeError(
      'style must be in the label table: only its color, lifetime, fadeStart and velocity may differ from a registered one',
    )
  }
  const { rgba, lifetime, fadeStart, x, y } = carriedBy(look)
  checkMillis(lifetime, 'style.lifetime')
  checkMillis(fadeStart, 'style.fadeStart')
  const { bytes, view } = tools()
  view.setFloat32(0, at.x, true)
  view.setFloat32(4, at.y, true)
  view.setFloat32(8, at.z ?? 0, true)
  const tail = writeText(text, tools()) + 1
  bytes[tail - 1] = 0
  view.setInt32(tail, rgba, true)
  view.setUint16(tail + 4, font, true)
  view.setUint32(tail + 6, lifetime, true)
  view.setUint32(tail + 10, fadeStart, true)
  view.setFloat32(tail + 14, x, true)
  view.setFloat32(tail + 18, y, true)
  return bytes.slice(0, tail + tailSize)
}

function refuse(fault: string): never {
  throw new TypeError(`Invalid label: ${fault}`)
}

function readText(end: number, { bytes, decoder }: Tools): string {
  let text = ''
  for (let i = headSize; i < end; i++) {
    const code = bytes[i] as number
    if (code > 127 || i > headSize + 12) {
      try {
        return decoder.decode(bytes.subarray(headSize, end))
      } catch {
        refuse('its text is not UTF-8')
      }
    }
    text += String.fromCharCode(code)
  }
  return text
}

function readFloat(view: DataView, offset: number, name: string): number {
  const value = view.getFloat32(offset, true)
  return isCoordinate(value) ? value : refuse(`its ${name} holds ${value}`)
}

/**
 * The label in the bytes of {@link encodeLabel}, ready to spawn. Throws on anything else. A label
 * that matches a registered style gets that very object.
 *
 * @param table - The same as the sender's; by default, the presets.
 */
export function decodeLabel(
  input: Uint8Array | ArrayBuffer,
  table: LabelTable = tools().table,
): Label {
  const message = input instanceof ArrayBuffer ? new Uint8Array(input) : input
  if (!ArrayBuffer.isView(message) || message.BYTES_PER_ELEMENT !== 1) {
    reject('bytes', 'a Uint8Array or an ArrayBuffer', message)
  }
  const { length } = message
  if (length <= headSize + tailSize) refuse(`it is truncated, at ${length} bytes`)
  if (length > largest) refuse(`${length} bytes are more than any label takes`)
  const { bytes, view } = tools()
  bytes.set(message)
  const tail = length - tailSize
  let end = headSize
  while (end < length && bytes[end] !== 0) end++
  if (end >= tail) refuse(`it is truncated, at ${length} bytes`)
  if (end < tail - 1) refuse(`${tail - 1 - end} bytes follow its end`)
  const text = readText(end, tools())
  if (text.length > maxTextLength) refuse(`its text is over ${maxTextLength} characters`)
  const at = {
    x: readFloat(view, 0, 'position'),
    y: readFloat(view, 4, 'position'),
    z: readFloat(view, 8, 'position'),
  }
  const font = view.getUint16(tail + 4, true)
  const lifetime = view.getUint32(tail + 6, true)
  if (lifetime === 0) refuse('its lifetime is 0')
  const style = table.styleOf(font, {
    rgba: view.getInt32(tail, true),
    lifetime,
    fadeStart: view.getUint32(tail + 10, true),
    x: readFloat(view, tail + 14, 'velocity'),
    y: readFloat(view, tail + 18, 'velocity'),
  })
  return { text, at, style: style ?? refuse(`font ${font} is not in the label table`) }
}
