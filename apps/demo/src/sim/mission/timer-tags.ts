/** What a timer is for. A tag is saved with its timer, as a callback could not be. */
export type TimerTag =
  | { readonly kind: 'dawn' | 'wave' | 'ledger' }
  | { readonly kind: 'muster'; readonly player: number }
  | { readonly kind: 'illusion'; readonly entity: number }
