/** The five kinds of job. */
export type JobKind = 'train' | 'research' | 'upgrade' | 'construct' | 'revive'

/** The kinds that `enqueue` can order. */
export type EnqueuedKind = 'train' | 'research' | 'upgrade'
