import { resolveStyle } from '@rtskit/texttag'
import * as v from 'valibot'
import { styleOf } from './design'
import { recipes } from './samples'
import { type Settings, settingsSchema } from './settings'

/** Several times the length of the longest design. */
const longestAddress = 8000
/** More could freeze the device of someone who has only followed a link. */
const mostLabelsAtFirst = 2000
const longestName = 60

const defaults: Settings = {
  ...recipes['Heavy hit'],
  renderer: 'three',
  count: 30,
  speed: 1,
  spread: 1,
  textScale: 1,
  reducedMotion: matchMedia('(prefers-reduced-motion: reduce)').matches,
}

/** The link to a design. It does not pass on the device's own preference for reduced motion. */
export function addressOf({ reducedMotion, ...rest }: Settings): string {
  const shared = reducedMotion === defaults.reducedMotion ? rest : { ...rest, reducedMotion }
  return new URL(`#${new URLSearchParams({ design: JSON.stringify(shared) })}`, location.href).href
}

/** Throws an error that says what is wrong. */
function parse(hash: string): Settings {
  if (hash.length > longestAddress) throw new Error(`it has over ${longestAddress} characters`)
  const json = v.pipe(v.string(), v.parseJson(), v.partial(settingsSchema))
  const result = v.safeParse(json, new URLSearchParams(hash.slice(1)).get('design'))
  if (!result.success) {
    const [issue] = result.issues
    const name = v.getDotPath(issue)?.slice(0, longestName)
    throw new Error(name ? `"${name}" ${issue.message}` : 'it is damaged or cut short')
  }
  const settings = { ...defaults, ...result.output }
  // The package checks the fields that must agree with each other.
  resolveStyle(styleOf(settings))
  return settings
}

/** The design in the page's address, with a notice if it cannot be shown as it was written. */
export function readAddress(): { settings: Settings; notice?: string } {
  if (!location.hash) return { settings: defaults }
  try {
    const settings = parse(location.hash)
    if (settings.count <= mostLabelsAtFirst) return { settings }
    const [asked, shown] = [settings.count, mostLabelsAtFirst].map((n) => n.toLocaleString('en'))
    return {
      settings: { ...settings, count: mostLabelsAtFirst },
      notice: `This link asks for ${asked} labels. It starts with ${shown}, in case your device is slower. The Labels slider adds more.`,
    }
  } catch (error) {
    return {
      settings: defaults,
      notice: `The design in this link cannot be opened: ${(error as Error).message}. You see the default design.`,
    }
  }
}
