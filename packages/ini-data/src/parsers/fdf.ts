import { type KnownKeys, show } from '@rtskit/common/checks'
import { steps } from '../budget'
import { checkOptions } from '../check-options'
import { addDiagnostic, type Diagnostic, type Place } from '../errors'
import { readFromHost } from '../host-calls'
import { readStatements, type Statement } from './fdf-statements'
import type { Input, ParseOptions } from './input'
import { ParseContext } from './parse-context'
import { innerPath } from './paths'
import type { Entry } from './values'

/** One setting of a frame, such as `FontColor 1.0 0.8 0.0`. */
export interface FdfProperty extends Place {
  /** As the file spells it. */
  readonly name: string
  /** Numbers are numbers; strings and words such as `TOPLEFT` are strings. */
  readonly args: readonly (string | number)[]
}

/** A `Frame`, or another block such as `Texture`, `String` or `Layer`. */
export interface FdfFrame extends Place {
  /** A frame's type, such as `'TEXT'`, or else the block's keyword. */
  readonly type: string
  /** Its name. Textures often have none. */
  readonly name: string | undefined
  /** The name of its template. */
  readonly inherits: string | undefined
  /** Whether the template's children are inherited too. */
  readonly withChildren: boolean
  /** Its own settings, in order. */
  readonly properties: readonly FdfProperty[]
  /** Its own children, in order. */
  readonly children: readonly FdfFrame[]
}

/** A parsed frame definition file, with everything that it includes. */
export interface FdfFile {
  /** The entries of every `StringList`, by key in lower case. */
  readonly strings: ReadonlyMap<string, Entry>
  /** The outermost frames, in order. */
  readonly frames: readonly FdfFrame[]
  /** What was skipped or repaired. */
  readonly diagnostics: readonly Diagnostic[]
  /** A string from a `StringList`. The key ignores case. */
  get(key: string): string | undefined
  /** The first frame of that name at any depth, ignoring case. */
  frame(name: string): FdfFrame | undefined
  /** A named frame's setting: its own, or else its nearest template's. Both names ignore case. */
  property(frame: string, name: string): FdfProperty | undefined
}

/** The options of `parseFdf`. */
export interface FdfOptions extends ParseOptions {
  /**
   * Returns the file that an `IncludeFile` names. The path has forward slashes and never leads out of
   * the root folder. By default, each include is skipped with a diagnostic.
   */
  readonly include?: ((path: string) => Input | undefined) | undefined
}

const fdfKeys: KnownKeys<FdfOptions> = { file: 'string', encoding: 'string', include: 'function' }

const maxIncludeDepth = 32

const isNamed = (word: unknown, name: string): boolean => `${word}`.toLowerCase() === name

/**
 * Parses an FDF file's string lists and frames.
 *
 * @returns The file's strings and frames. Text that was skipped is listed in `diagnostics`.
 * @throws A `DataError` if the file is past a limit, or includes a path that is absolute or has `..`.
 * @example
 * ```ts
 * import { parseFdf } from '@rtskit/ini-data'
 *
 * parseFdf('StringList { GOLD "Gold", }').get('GOLD') // 'Gold'
 * ```
 */
export function parseFdf(input: Input, options: FdfOptions = {}): FdfFile {
  checkOptions(options, fdfKeys)
  const strings = new Map<string, Entry>()
  const frames: FdfFrame[] = []
  const named = new Map<string, FdfFrame>()
  const diagnostics: Diagnostic[] = []
  const included = new Set<string>()

  function addString(context: ParseContext, { name: key, line, args: [value] }: Statement): void {
    if (value === undefined) context.note(line, `${show(key)} has no quoted text; ignored`)
    else if (strings.has(key.toLowerCase())) context.note(line, `${key} is repeated; ignored`)
    else strings.set(key.toLowerCase(), { file: context.file, line, key, value: `${value}` })
  }

  function toFrame(file: string, { name: keyword, line, args, body = [] }: Statement): FdfFrame {
    const words = args.map(String)
    const at = words.findIndex((word) => isNamed(word, 'inherits'))
    const own = at < 0 ? words : words.slice(0, at)
    const [type = keyword, name] = isNamed(keyword, 'frame') ? own : [keyword, ...own]
    const properties = body
      .filter((inner) => !inner.body)
      .map((inner) => Object.freeze({ file, ...inner, args: Object.freeze(inner.args) }))
    const children = body.filter((inner) => inner.body).map((inner) => toFrame(file, inner))
    const frame = Object.freeze({
      file,
      line,
      type,
      name,
      inherits: at < 0 ? undefined : words.at(-1),
      withChildren: at >= 0 && isNamed(words[at + 1], 'withchildren'),
      properties: Object.freeze(properties),
      children: Object.freeze(children),
    })
    if (name && !named.has(name.toLowerCase())) named.set(name.toLowerCase(), frame)
    return frame
  }

  function include(
    context: ParseContext,
    { line, args }: Statement,
    chain: readonly string[],
  ): void {
    const name = `IncludeFile ${show(args[0])}`
    const path = innerPath(`${args[0]}`) ?? context.fail(line, `${name} leaves its folder`)
    const id = path.toLowerCase()
    if (chain.includes(id)) context.fail(line, `${name} makes a cycle`)
    if (chain.length > maxIncludeDepth)
      context.fail(line, `${name} is nested more than ${maxIncludeDepth} deep`)
    if (included.has(id)) return
    included.add(id)
    context.spend(steps.include)
    const content = readFromHost('include', path, () => options.include?.(path))
    if (content === undefined) context.note(line, `${name} is not found; ignored`)
    else read(content, new ParseContext({ ...options, file: path }), [...chain, id])
  }

  function read(content: Input, context: ParseContext, chain: readonly string[]): void {
    const text = context.lines(content)
    for (const statement of readStatements(text, context)) {
      const { name, line, body } = statement
      if (isNamed(name, 'includefile')) include(context, statement, chain)
      else if (!body) context.note(line, `${show(name)} is outside any block; ignored`)
      else if (isNamed(name, 'stringlist')) for (const inner of body) addString(context, inner)
      else frames.push(toFrame(context.file, statement))
    }
    for (const found of context.diagnostics) addDiagnostic(diagnostics, found, found.message)
  }

  read(input, new ParseContext(options), [innerPath(options.file ?? '')?.toLowerCase() ?? ''])
  const frame = (name: string | undefined): FdfFrame | undefined =>
    named.get(name?.toLowerCase() ?? '')
  return {
    strings,
    frames: Object.freeze(frames),
    diagnostics: Object.freeze(diagnostics),
    frame,
    get: (key) => strings.get(key.toLowerCase())?.value,
    property(frameName, name): FdfProperty | undefined {
      // The loop also visits each template that it adds. A set ends a cycle of templates.
      const chain = new Set([frame(frameName)])
      for (const link of chain) {
        const found = link?.properties.findLast((own) => isNamed(own.name, name.toLowerCase()))
        if (found) return found
        chain.add(frame(link?.inherits))
      }
      return undefined
    },
  }
}
