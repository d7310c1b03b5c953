/** JSON is also JavaScript, so text from a cell stays text, once these few cases are written anew. */
function toLiteral(value: object): string {
  const toEscape = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`
  return (
    JSON.stringify(value, undefined, 2)
      // These could end a line, reorder the text in an editor, or end a page's script element.
      .replace(/[<\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g, toEscape)
      // In an object literal, this key would set the prototype.
      .replace(/^( *)"__proto__":/gm, '$1["__proto__"]:')
  )
}

/** Writes a catalog as a TypeScript module, in which the names of units and research are types. */
export function catalogModule(catalog: object): string {
  return `// Written by the ini-data command. To change it, change the data and run the command again.
export const catalog = ${toLiteral(catalog)} as const

export type UnitName = \`\${keyof typeof catalog.units}\`
export type ResearchName = \`\${keyof typeof catalog.research}\`

export default catalog`
}
