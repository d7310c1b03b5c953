import { type AnimationName, mostLabels } from './choices'
import { changesOf, contentOf, countOf, crowdOf, hasDepth, spawningOf } from './design'
import bounceSource from './parts/bounce.ts?raw'
import crowdSource from './parts/crowd.ts?raw'
import iconsSource from './parts/icons.ts?raw'
import perspectiveSource from './parts/perspective.ts?raw'
import pixelDigitsSource from './parts/pixel-digits.ts?raw'
import squashSource from './parts/squash.ts?raw'
import withSignSource from './parts/with-sign.ts?raw'
import { rendererCode } from './renderer-code'
import type { Settings } from './settings'
import { block, fields, joinModules, listed, literal } from './source-text'

/** This many labels fit a pool of the default capacity, with room to spare. */
const fitsDefaultPool = 2000

/** The source that an animation or a font needs. The rest need none. */
const definitions: Record<string, string | undefined> = {
  shake: "import { shake } from '@rtskit/texttag/presets'",
  bounce: bounceSource,
  squash: squashSource,
  pixelDigits: pixelDigitsSource,
  Nunito: "import '@fontsource/nunito/latin-600.css'\nimport '@fontsource/nunito/latin-800.css'",
  Cinzel: "import '@fontsource/cinzel/latin-700.css'",
}

function present(...items: (string | false | 0 | null | undefined)[]): string[] {
  return items.filter((item): item is string => Boolean(item))
}

function times(expression: string, factor: number): string {
  return factor === 1 ? expression : `${expression} * ${factor}`
}

function animationCode(first: AnimationName, second?: AnimationName | null): string {
  if (second) return `combine(${animationCode(first)}, ${animationCode(second)})`
  return definitions[first] ? first : literal(first)
}

function styleCode(settings: Settings): string {
  const { preset } = settings
  const { animation, ...changes } = changesOf(settings)
  const members = present(
    `...${preset}`,
    ...fields(changes),
    animation && `animation: ${animationCode(...animation)}`,
  )
  return `import { TextTags, type TextStyle } from '@rtskit/texttag'
import ${listed(present(preset, animation?.[1] && 'combine'))} from '@rtskit/texttag/presets'

const style: TextStyle = ${block(members)}`
}

function spawnCode(settings: Settings): string {
  const { follow, merge, stack, once, format, drift, lift, ...numbers } = spawningOf(settings)
  const options = present(
    follow && 'follow: true',
    merge && 'merge: unit',
    stack && 'stack: unit',
    once && 'once: unit.id',
    format && 'format: withSign',
    drift && 'drift: { x: unit.x / 4, y: 40 }',
    lift && `lift: { y: ${-lift} }`,
    ...fields(numbers),
  )
  const content = contentOf(settings)
  const text = content === undefined ? 'Math.ceil(tags.random() * 99)' : literal(content)
  const spawn = present(text, 'unit', 'style', options.length > 0 && block(options, '  '))
  const capacity = countOf(settings) > fitsDefaultPool ? mostLabels : undefined
  const pool = fields({ capacity, reducedMotion: settings.reducedMotion || undefined })
  return `const tags = new TextTags(${pool.length > 0 ? listed(pool) : ''})

function showHit(unit: Unit): void {
  tags.spawn(${spawn.join(', ')})
}`
}

const canvasCode = `const width = innerWidth
const height = innerHeight
const canvas = document.body.appendChild(document.createElement('canvas'))
canvas.width = width * devicePixelRatio
canvas.height = height * devicePixelRatio
canvas.style.cssText = \`position: fixed; inset: 0; width: \${width}px; height: \${height}px\`
canvas.style.background = '#24402f'`

function loopCode(settings: Settings, draw: string[]): string {
  const area = ['width', 'height'].map((side) =>
    settings.spread === 1 ? side : `${side}: ${times(side, settings.spread)}`,
  )
  return `const crowd = ${block([...area, ...fields(crowdOf(settings))])}
const play = startCrowd(tags, crowd, showHit)

let last: number | undefined
requestAnimationFrame(function frame(now) {
  // A long gap, as after a hidden tab, counts as 250 ms.
  play(${times('Math.min(now - (last ?? now), 250)', settings.speed)})
  last = now
  ${draw.join('\n  ')}
  requestAnimationFrame(frame)
})`
}

/** A whole program that shows what the stage shows, as one TypeScript module. */
export function codeFor(settings: Settings): string {
  const { renderer, changes, textScale } = settings
  const options = present(
    changes.icon && 'icons: drawIcons()',
    changes.font === 'pixelDigits' && 'fonts: { pixelDigits: drawPixelDigits() }',
    textScale !== 1 && `textScale: ${textScale}`,
  )
  const { setup, draw } = rendererCode[renderer](
    options.length > 0 ? `, ${listed(options)}` : '',
    hasDepth(settings),
  )
  const named = new Set(present(...(changes.animation ?? []), changes.font))
  const program = joinModules(
    present(
      styleCode(settings),
      spawnCode(settings),
      canvasCode,
      setup,
      loopCode(settings, draw),
      ...[...named].map((name) => definitions[name]),
      spawningOf(settings).format && withSignSource,
      changes.icon && iconsSource,
      hasDepth(settings) && renderer !== 'three' && perspectiveSource,
      crowdSource,
    ),
  )
  return `// The main.ts of an empty page, for Vite or any bundler.\n${program}`
}
