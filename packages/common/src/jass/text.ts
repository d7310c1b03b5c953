/** A script's string. A null string is empty. */
export function nativeText(text: string | null | undefined): string {
  return String(text ?? '')
}
