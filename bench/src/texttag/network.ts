import { type Label, TextTags } from '@rtskit/texttag'
import { createNatives, diffScriptTags, ScriptTagSync, ScriptTags } from '@rtskit/texttag/jass'
import { gainLabel, gold, warcraftLabels } from '@rtskit/texttag/presets'
import { decodeLabel, encodeLabel, sendGain } from '@rtskit/texttag/wire'
import { compare, compareSteps, formatNumber } from '../harness'

const at = { x: 100.5, y: 200.25, z: 3 }
const batch = 200

export function wire(): void {
  const encoder = new TextEncoder()
  const decoder = new TextDecoder()
  const toJson = (label: Label): Uint8Array => encoder.encode(JSON.stringify(label))
  for (const text of ['+7', 'Критический удар! '.repeat(50)]) {
    const label = { text, at, style: gold }
    const [bytes, json] = [encodeLabel(label), toJson(label)]
    compareSteps(`encodeLabel, ${text.length} characters`, batch, {
      texttag: () => encodeLabel(label),
      JSON: () => toJson(label),
    })
    compareSteps(`decodeLabel, ${text.length} characters`, batch, {
      texttag: () => decodeLabel(bytes),
      JSON: () => JSON.parse(decoder.decode(json)),
    })
  }
  const gain = { resource: 'gold', amount: 7, at, viewers: [0, 1, 2] }
  const unseen = { ...gain, viewers: [] }
  const send = (): void => {}
  compareSteps('a gain', batch, {
    gainLabel: () => gainLabel(gain, warcraftLabels),
    'sendGain to three': () => sendGain(gain, send, warcraftLabels),
    'sendGain to none': () => sendGain(unseen, send, warcraftLabels),
  })
}

export function scriptTags(size: number): void {
  const tags = new ScriptTags()
  const natives = createNatives({ tags })
  const create = (): ReturnType<typeof natives.CreateTextTag> => {
    const tag = natives.CreateTextTag()
    natives.SetTextTagText(tag, '|cffffcc00Магазин|r', 0.024)
    natives.SetTextTagPos(tag, 100, 200, 0)
    natives.SetTextTagColor(tag, 255, 220, 0, 255)
    natives.SetTextTagVelocity(tag, 0, 0.04)
    natives.SetTextTagPermanent(tag, false)
    natives.SetTextTagLifespan(tag, 1e8)
    return tag
  }
  for (let i = 1; i < size; i++) create()
  const moved = create()
  const sized = (name: string): string => `${name}, ${formatNumber(size)} script tags`
  let x = 0
  const move = (): void => natives.SetTextTagPos(moved, x++, 0, 0)
  compareSteps(sized('natives'), batch, {
    SetTextTagPos: move,
    'create, set up and destroy': () => natives.DestroyTextTag(create()),
    'an idle advance': () => tags.advance(16),
  })

  const sync = new ScriptTagSync(new TextTags({ capacity: size }))
  let sent = tags.view(0)
  const afterEdit = (run: () => unknown): { prepare(): void; run(): unknown } => ({
    prepare: move,
    run,
  })
  compare({
    name: sized('after one edit'),
    contenders: {
      view: afterEdit(() => tags.view(0)),
      'view and diffScriptTags': afterEdit(() => {
        const before = sent
        sent = tags.view(0)
        return diffScriptTags(before, sent)
      }),
      'view and show': afterEdit(() => sync.show(tags.view(0))),
    },
  })
  const snapshot = tags.snapshot()
  compare({
    name: sized('saving'),
    contenders: {
      snapshot: () => tags.snapshot(),
      restore: () => tags.restore(snapshot),
      structuredClone: () => structuredClone(snapshot),
    },
  })
}
