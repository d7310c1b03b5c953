import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js'
import { show } from '@rtskit/common/checks'

/** Refuses a name that the web's Encoding Standard does not have. `name` is for the error. */
export function checkEncoding(encoding: string | undefined, name = 'encoding'): void {
  if (encoding === undefined) return
  try {
    legacyHookDecode(new Uint8Array(), encoding)
  } catch (cause) {
    throw new RangeError(
      `${name} ${show(encoding)} is not known. The names of the web's Encoding Standard work, such as utf-8, windows-1252 (Western), windows-1250 (Central European), windows-1251 (Cyrillic), gbk and big5 (Chinese), shift_jis (Japanese) and euc-kr (Korean, code page 949)`,
      { cause },
    )
  }
}
