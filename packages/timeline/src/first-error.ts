/** Keeps the first error from the host's code, so that the work can finish before it is thrown. */
export class FirstError {
  #failure: { error: unknown } | undefined

  get kept(): unknown {
    return this.#failure?.error
  }

  keep(error: unknown): void {
    this.#failure ??= { error }
  }

  replace(error: unknown): void {
    this.#failure = { error }
  }

  /** Throws the kept error, if there is one, and forgets it. */
  throwIfAny(): void {
    const failure = this.#failure
    if (failure === undefined) return
    this.#failure = undefined
    throw failure.error
  }
}
