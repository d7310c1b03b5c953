/** A mistake in the command line, not in a file. */
export class UsageError extends Error {}
