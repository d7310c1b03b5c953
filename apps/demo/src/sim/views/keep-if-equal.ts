/** Returns `previous` if it holds the same data, so that it is not sent again. For small values. */
export function keepIfEqual<Data>(previous: Data | undefined, next: Data): Data {
  return JSON.stringify(previous) === JSON.stringify(next) ? (previous as Data) : next
}
