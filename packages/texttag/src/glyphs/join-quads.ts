import { pairX, pairY } from '../containers/word-layout'
import { type Atlas, emptySprite, type Sprite } from './atlas'
import { type Box, emptyBox, unite } from './box'
import { type GlyphQuads, glyphQuadLayout } from './glyph-quads'

/** Joined texts may fill this share of the atlas. */
const atlasShare = 0.5
/** In texels. Larger texts would soon use up that share, and gain little. */
const maxSide = 126

function cornersOf({ words }: GlyphQuads, quad: number): Box {
  const at = quad * glyphQuadLayout.size + glyphQuadLayout.offsets.corners
  const first = words[at] as number
  const last = words[at + 1] as number
  return { left: pairX(first), top: pairY(first), right: pairX(last), bottom: pairY(last) }
}

/** Draws premultiplied texels over others in the same array. `length` is in bytes. */
function blendRow(data: Uint8Array, from: number, to: number, length: number): void {
  for (let at = 0; at < length; at += 4) {
    const kept = 1 - (data[from + at + 3] as number) / 255
    if (kept === 1) continue
    for (let byte = at; byte < at + 4; byte++) {
      data[to + byte] = (data[from + byte] as number) + (data[to + byte] as number) * kept + 0.5
    }
  }
}

/**
 * Copies the pictures of a label's quads into one picture, so that the same text later takes one
 * quad. Returns `undefined` if the text is large or the atlas has no room to spare.
 */
export function joinQuads(quads: GlyphQuads, atlas: Atlas, zoom: number): Sprite | undefined {
  if (!atlas.isUsedBelow(atlasShare)) return undefined
  let box = emptyBox
  for (let quad = 0; quad < quads.count; quad++) box = unite(box, cornersOf(quads, quad))
  const width = (box.right - box.left) * zoom
  const height = (box.bottom - box.top) * zoom
  if (width > maxSide || height > maxSide) return undefined
  const sprite = atlas.reserve(box, width, height)
  if (sprite === emptySprite) return undefined
  const { data } = atlas.texture
  const stride = atlas.texture.width * 4
  for (let quad = 0; quad < quads.count; quad++) {
    const { left, top, right, bottom } = cornersOf(quads, quad)
    const texel = quads.words[quad * glyphQuadLayout.size + glyphQuadLayout.offsets.texels]
    const from = atlas.indexOf(texel as number)
    const to =
      atlas.indexOf(sprite.topLeftTexel) + ((top - box.top) * stride + (left - box.left) * 4) * zoom
    for (let row = 0; row < (bottom - top) * zoom; row++) {
      blendRow(data, from + row * stride, to + row * stride, (right - left) * zoom * 4)
    }
  }
  return sprite
}
