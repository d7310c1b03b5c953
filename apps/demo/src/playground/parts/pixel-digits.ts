import type { BitmapFont } from '@rtskit/texttag'

/** A bitmap font for pixel art. Other characters are drawn in the browser's own font. */
export function drawPixelDigits(): BitmapFont {
  const rows = [
    '###  #  ### ### # # ### ### ### ### ###          #  ',
    '# # ##    #   # # # #   #     # # # # #  #       #  ',
    '# #  #  ###  ## ### ### ###   # ### ### ### ###  #  ',
    '# #  #  #     #   #   # # #  #  # #   #  #          ',
    '### ### ### ###   # ### ###  #  ### ###          #  ',
  ]
  const glyphs = '0123456789+-!'
  const size = { width: glyphs.length * 4, height: rows.length }
  const image = Object.assign(document.createElement('canvas'), size)
  const pen = image.getContext('2d') as CanvasRenderingContext2D
  pen.fillStyle = 'white'
  rows.forEach((row, y) => {
    for (const { index } of row.matchAll(/#/g)) pen.fillRect(index, y, 1, 1)
  })
  return { image, glyphs, smoothing: false }
}
