// Only the library's parts are used. Its `Archive` copies every member and inflates the list file
// with no limit, so a small archive could fill the memory.
import crypto from 'mdx-m3-viewer-th/dist/cjs/parsers/mpq/crypto.js'
import pkware from 'mdx-m3-viewer-th/dist/cjs/parsers/mpq/explode.js'

/** Bundlers disagree on whether a CommonJS default import is the module or its `default`. */
function unwrap<Export extends object>(imported: Export): Export {
  return (imported as { default?: Export }).default ?? imported
}

/** Hashes names, and decrypts tables and sectors. */
export const Cipher = /* @__PURE__ */ unwrap(crypto)
/** Unpacks a sector that was compressed with PKWARE's implode method. */
export const explode = /* @__PURE__ */ unwrap(pkware)

/** An instance of the class above. */
export type Cipher = InstanceType<typeof Cipher>
