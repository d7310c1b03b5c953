/** What a timer is for. A tag is saved with its timer, but a callback cannot be saved. */
export type TimerTag =
  | { readonly kind: 'dawn' | 'wave' | 'ledger' }
  | { readonly kind: 'muster'; readonly player: number }
  | { readonly kind: 'illusion'; readonly entity: number }
