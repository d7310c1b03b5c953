import { type TextStyle, TextTags } from '@rtskit/texttag'
import { ScriptTagSync, ScriptTags } from '@rtskit/texttag/jass'
import { gold } from '@rtskit/texttag/presets'
import { decodeLabel, encodeLabel, LabelTable } from '@rtskit/texttag/wire'
import { compareSizes } from '../harness'

const at = { x: 400, y: 300 }
const permanent = { permanent: true }

function useTable(size: number, styleOf: (i: number) => TextStyle): void {
  const styles = Array.from({ length: size }, (_, i) => styleOf(i))
  const table = new LabelTable(styles)
  for (const style of styles) decodeLabel(encodeLabel({ text: '+7', at, style }, table), table)
}

function restyleInFullPool(size: number): void {
  const tags = new TextTags({ capacity: size })
  const ids = Array.from({ length: size }, () => tags.spawn('Ogre', at, permanent))
  for (const id of ids.reverse()) {
    tags.update(id, { style: gold })
    tags.spawn('Ogre', at, permanent)
  }
}

function joinAndLeave(size: number): void {
  const tags = new ScriptTags()
  for (let player = 0; player < size; player++) tags.create(player)
  for (let player = 0; player < size; player++) tags.view(player)
  for (let player = 0; player < size; player++) tags.removePlayer(player)
}

function shareFullPool(size: number): void {
  const tags = new ScriptTags()
  for (let i = 0; i < size; i++) tags.create().update({ text: 'Shop' })
  const pool = new TextTags({ capacity: size })
  new ScriptTagSync(pool).show(tags.view(0))
  for (let i = 0; i < size; i++) pool.spawn('+7', at, gold)
  pool.advance(2000)
}

/** Tables, pools and script tags, at two sizes. */
export function growth(): void {
  compareSizes({
    'a LabelTable of fonts': (size) => useTable(size, (i) => ({ fontSize: 1 + i / 100 })),
    'a LabelTable of colours': (size) =>
      useTable(size, (i) => ({ color: [i & 255, i >> 8, 0, 255] })),
    'restyling in a full pool': restyleInFullPool,
    'a script tag each, first views, removePlayer': joinAndLeave,
    'script tags leave a full pool and return': shareFullPool,
  })
}
