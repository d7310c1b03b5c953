import { defineConfig } from 'vitepress'
import { search } from './search'
import { manualSidebar, referenceSidebars } from './sidebar'

export default defineConfig({
  title: 'rtskit',
  description: 'Economy, production, floating text, timers and scoreboards for web games',
  // Where the site is served from. The demo links to it as `docs/`.
  base: `${process.env.SITE_PATH ?? ''}/docs/`,
  srcDir: 'dist/pages',
  outDir: '../dist/docs',
  cacheDir: 'dist/cache',
  // One shared file, in place of a copy of every sidebar in each page.
  metaChunk: true,
  head: [['link', { rel: 'icon', href: 'data:,' }]],
  vite: {
    resolve: { conditions: ['@rtskit/source'] },
    ssr: { resolve: { conditions: ['@rtskit/source'] } },
    // The search index is large, and is loaded only when the reader searches.
    build: { target: 'es2022', chunkSizeWarningLimit: 2000 },
  },
  themeConfig: {
    nav: [
      { text: 'Manual', link: '/getting-started', activeMatch: '^/(?!reference)' },
      { text: 'API reference', link: '/reference/', activeMatch: '^/reference' },
    ],
    sidebar: { '/': manualSidebar, ...referenceSidebars() },
    outline: [2, 3],
    search,
  },
})
