/** Each glyph is five rows of three pixels, and each row is one octal digit. */
const rows = {
  0: '75557',
  1: '26227',
  2: '71747',
  3: '71317',
  4: '55711',
  5: '74717',
  6: '74757',
  7: '71122',
  8: '75757',
  9: '75717',
  '+': '02720',
  '-': '00700',
  '!': '22202',
}

/** A strip of white glyphs, each 3 by 5 pixels. */
export function pixelFont() {
  const glyphs = Object.keys(rows).join('')
  const image = new OffscreenCanvas(glyphs.length * 3, 5)
  const context = image.getContext('2d')
  context.fillStyle = '#fff'
  for (const [i, glyph] of Object.values(rows).entries()) {
    for (const [y, bits] of [...glyph].entries()) {
      for (let x = 0; x < 3; x++) if (bits & (4 >> x)) context.fillRect(i * 3 + x, y, 1, 1)
    }
  }
  return { image, glyphs, spacing: 1, smoothing: false }
}
