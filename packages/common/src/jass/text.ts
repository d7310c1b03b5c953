/** A script's string. A null string is empty. */
export function nativeText(text: string | null | undefined): string {
  return String(text ?? '')
}

/** The four characters of a rawcode: `0x68666f6f` is `'hfoo'`. */
export function rawcodeText(code: number): string {
  return String.fromCharCode(code >>> 24, (code >>> 16) & 255, (code >>> 8) & 255, code & 255)
}
