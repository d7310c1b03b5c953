const importLine = /^import (?:(type )?\{ (.+) \} from )?('.+')$/

/** Plain data as source. Text cannot end its string, its line, or a script element around it. */
export function literal(value: unknown): string {
  if (typeof value === 'string') {
    const escaped = value
      .replace(/['\\]/g, '\\$&')
      .replace(
        /<(?=[/!])|[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu,
        (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
      )
    return `'${escaped}'`
  }
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`
  if (typeof value !== 'object' || value === null) return String(value)
  return listed(fields(value))
}

/** The members of an object, without those that are `undefined`. */
export function fields(record: object): string[] {
  return Object.entries(record)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}: ${literal(value)}`)
}

/** An object on one line. */
export function listed(members: string[]): string {
  return members.length > 0 ? `{ ${members.join(', ')} }` : '{}'
}

/** An object with a line for each member. */
export function block(members: string[], indent = ''): string {
  return `{\n${members.map((member) => `${indent}  ${member},\n`).join('')}${indent}}`
}

/** Makes one module of several, with their imports merged at the top and nothing exported. */
export function joinModules(sources: string[]): string {
  const imports = new Map<string, Set<string>>()
  const body: string[] = []
  for (const line of sources.join('\n\n').split(/\r?\n/)) {
    const [, type = '', list, from] = importLine.exec(line) ?? []
    const names = list?.split(', ').map((name) => type + name) ?? []
    if (from) imports.set(from, new Set([...(imports.get(from) ?? []), ...names]))
    else body.push(line.replace(/^export /, ''))
  }
  const head = [...imports].map(([from, names]) => {
    const needed = [...names].filter((name) => !(/^type /.test(name) && names.has(name.slice(5))))
    return names.size > 0 ? `import ${listed(needed)} from ${from}` : `import ${from}`
  })
  return `${[...head, '', ...body]
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim()}\n`
}
