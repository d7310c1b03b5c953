import bounceSource from './bounce.ts?raw'
import { renderers } from './renderers'
import { type Settings, spawnRate, styleOf } from './settings'

function literal(value: unknown): string {
  if (typeof value === 'function') return 'bounce'
  if (typeof value === 'string') return `'${value.replace(/['\\]/g, '\\$&')}'`
  if (typeof value !== 'object' || value === null) return String(value)
  return `{ ${fields(value).join(', ')} }`
}

function fields(record: object): string[] {
  return Object.entries(record).map(([name, value]) => `${name}: ${literal(value)}`)
}

function spawnOptions({ follow, merge, once, format, drift, lift }: Settings): string[] {
  return [
    follow && 'follow: true',
    merge && 'merge: unit.id',
    once && 'once: unit.id',
    format && "format: (total) => '+' + total",
    drift && 'drift: { x: (unit.x - width / 2) / 4, y: 40 }',
    lift !== 0 && `lift: { y: ${-lift} }`,
  ].filter((option) => option !== false)
}

function block(members: string[]): string {
  return `{\n${members.map((member) => `  ${member},\n`).join('')}}`
}

/** The program that a game would write for what these settings show. */
export function codeFor(settings: Settings): string {
  const { preset, changes, text, renderer, reducedMotion, speed } = settings
  const { name, open, draw } = renderers[renderer].code
  const { icon, animation } = styleOf(settings)
  const changed = fields(changes)
  const options = spawnOptions(settings)
  const bounces = typeof animation === 'function'
  const perSecond = Number((spawnRate(settings) * 1000).toPrecision(3))
  const imported = [renderer !== 'three' && 'camera2d', bounces && 'type Pose', 'TextTags']
  const spawn = [
    text ? literal(text) : 'amount',
    'unit',
    changed.length > 0 ? 'style' : preset,
    options.length > 0 && block(options),
  ]
  return [
    `import { ${imported.filter(Boolean).join(', ')} } from '@rtskit/texttag'`,
    `import { ${preset} } from '@rtskit/texttag/presets'`,
    `import { ${name} } from '@rtskit/texttag/${renderer}'`,
    '',
    `const tags = new TextTags({ capacity: 100_000${reducedMotion ? ', reducedMotion: true' : ''} })`,
    `${open}${icon ? `, { icons: { ${icon.name} } }` : ''}${renderer === 'three' ? '))' : ')'}`,
    bounces && bounceSource.slice(bounceSource.indexOf('const')).trim(),
    changed.length > 0 && `const style = ${block([`...${preset}`, ...changed])} as const`,
    '',
    perSecond ? `// ${perSecond.toLocaleString('en')} times a second` : '// Once for each label',
    `tags.spawn(${spawn.filter(Boolean).join(', ')})`,
    '',
    '// Each frame',
    `tags.advance(elapsedMs${speed === 1 ? '' : ` * ${speed}`})`,
    draw,
  ]
    .filter((line) => line !== false)
    .join('\n')
}
