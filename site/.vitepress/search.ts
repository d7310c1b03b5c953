import type { DefaultTheme } from 'vitepress'

// VitePress sends these functions to the browser as text, so they cannot use anything outside them.

/** Full-text search that also answers questions, such as "how to cancel a queued unit". */
export const search: DefaultTheme.Config['search'] = {
  provider: 'local',
  options: {
    detailedView: true,
    miniSearch: {
      options: {
        // The package's name is in many titles, and would otherwise win every search for "queue".
        tokenize: (text) =>
          text.replaceAll('production-queue', 'productionqueue').split(/[^\p{L}\p{N}]+/u),
        processTerm(term) {
          const word = term.toLowerCase()
          const isFiller = /^(a|an|the|to|of|in|is|it|i|my|do|does|how|what|can|and|or)?$/
          // "queued" finds "queue", and "cancelling" finds "cancel".
          const stem = word.replace(/(?<=.{3})(ing|ed|es|e|s)$/, '').replace(/(.)\1$/, '$1')
          return isFiller.test(word) ? null : stem
        },
      },
      searchOptions: {
        fuzzy: (term) => (term.length > 5 ? 0.2 : false),
        boost: { title: 6, titles: 2, text: 1 },
      },
    },
  },
}
