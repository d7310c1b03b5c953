/** The path with single forward slashes, or `undefined` if it is absolute or has a `..` in it. */
export function innerPath(path: string): string | undefined {
  const parts = path.split(/[\\/]/)
  if (/^[\\/]|:|\0/.test(path) || parts.includes('..')) return undefined
  return parts.filter((part) => part && part !== '.').join('/')
}
