import { numberInRange, reject } from '@rtskit/common/checks'

/** One glyph of a bitmap font, in pixels of its picture. */
export interface BitmapGlyph {
  /** Which picture holds it, and where. */
  readonly page: number
  readonly x: number
  readonly y: number
  readonly width: number
  readonly height: number
  /** Its top left corner from the pen, which is on the baseline. */
  readonly left: number
  readonly top: number
  /** How far it moves the pen. */
  readonly advance: number
}

/** Where a bitmap font's glyphs are. */
export interface BitmapMetrics {
  /** The font size at which one pixel of the picture is one pixel on the screen. */
  readonly size: number
  readonly glyphs: ReadonlyMap<string, BitmapGlyph>
  /** By a pair of characters: how far the second one moves. */
  readonly kernings: ReadonlyMap<string, number>
}

const maxDistance = 16_384
const lastCodePoint = 0x10ffff

/** Reads a number from one record, or throws an error that names the record. */
type FieldReader = (key: string, min?: number, max?: number, otherwise?: number) => number

function fieldReader(record: string, where: string): FieldReader {
  const fields = new Map<string, number>()
  // A quoted value is matched whole, so nothing in a font's name is taken for a field.
  for (const [, key, quoted, bare] of record.matchAll(/\b(\w+)=(?:"([^"]*)"(?=[\s/>]|$)|(\S*))/g)) {
    fields.set(key as string, Number.parseFloat((quoted ?? bare) as string))
  }
  return (key, min = -maxDistance, max = maxDistance, otherwise = undefined) =>
    numberInRange(fields.get(key) ?? otherwise, min, max, `"${key}" ${where}`)
}

/** Reads the text or XML format of AngelCode's BMFont. `name` is for errors. */
export function parseBmfont(file: string, name: string): BitmapMetrics {
  const expected = 'the contents of a BMFont file in the text or XML format'
  if (typeof file !== 'string') reject(name, expected, file)
  const glyphs = new Map<string, BitmapGlyph>()
  const kernings = new Map<string, number>()
  let size = 0
  let base: number | undefined
  // A record is an XML tag or a line, which starts with its kind.
  const records = /<(info|common|char|kerning)\s[^<]*|^[\ufeff\t ]*(info|common|char|kerning)\s.*/gm
  for (const [record, tag, word] of file.matchAll(records)) {
    const kind = tag ?? word
    const read = fieldReader(record, `in ${name}, at "${record.slice(0, 24).trim()}",`)
    const character = (key: string): string => {
      const code = Math.floor(read(key, -1, lastCodePoint))
      // Some tools add a glyph with the id -1, which stands for no character.
      return code < 0 ? '' : String.fromCodePoint(code)
    }
    // A negative size means that it is the height of the glyphs, and not of the line.
    if (kind === 'info') size = Math.abs(read('size'))
    else if (kind === 'common') {
      size ||= read('lineHeight', 1)
      base = read('base')
    } else if (kind === 'kerning') {
      kernings.set(character('first') + character('second'), read('amount'))
    } else if (base !== undefined) {
      glyphs.set(character('id'), {
        page: read('page', 0, maxDistance, 0),
        x: read('x', 0),
        y: read('y', 0),
        width: read('width', 0),
        height: read('height', 0),
        left: read('xoffset'),
        top: read('yoffset') - base,
        advance: read('xadvance'),
      })
    }
  }
  if (glyphs.size === 0)
    reject(name, `${expected}, with "common" and "char" records`, file.slice(0, 40))
  return { size, glyphs, kernings }
}
