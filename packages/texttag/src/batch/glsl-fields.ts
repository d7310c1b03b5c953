import type { FieldType, WordLayout } from '../containers/word-layout'

/** A record in GLSL, where it is a row of four-component vectors. */
export interface GlslRecord<Name extends string> {
  readonly layout: WordLayout<Name>
  /** The type of the vectors' components. */
  readonly storedAs: 'float' | 'uint'
  /** The GLSL expression for one of the vectors. */
  readonly vector: (index: number) => string
}

function typeName([type, words]: FieldType): string {
  if (words === 1) return type
  return words === 16 ? 'mat4' : `${type === 'uint' ? 'u' : ''}vec${words}`
}

/** The GLSL expression for one field of a record. */
export function readField<Name extends string>(record: GlslRecord<Name>, name: Name): string {
  const { layout, storedAs, vector } = record
  const [type, words] = layout.types[name]
  const components = Array.from({ length: words }, (_, i) => {
    const word = layout.offsets[name] + i
    return `${vector(Math.floor(word / 4))}.${'xyzw'[word % 4]}`
  })
  const stored = `${typeName([storedAs, words])}(${components.join(', ')})`
  return type === storedAs ? stored : `uintBitsToFloat(${stored})`
}

/** GLSL statements that declare a variable for each field of a record, under the field's name. */
export function declareFields<Name extends string>(record: GlslRecord<Name>): string {
  const { types } = record.layout
  return (Object.keys(types) as Name[])
    .map((name) => `${typeName(types[name])} ${name} = ${readField(record, name)};`)
    .join('\n')
}
