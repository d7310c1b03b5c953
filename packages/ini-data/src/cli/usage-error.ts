/** The command line is wrong, as opposed to a file. */
export class UsageError extends Error {}
