import { readFileSync } from 'node:fs'
import type { DefaultTheme } from 'vitepress'

function section(text: string, pages: Record<string, string>): DefaultTheme.SidebarItem {
  return { text, items: Object.entries(pages).map(([text, page]) => ({ text, link: `/${page}` })) }
}

/** The manual's pages, by what the reader wants to do. */
export const manualSidebar: DefaultTheme.SidebarItem[] = [
  section('Start', {
    'What rtskit is': '',
    'Getting started': 'getting-started',
    'Your kind of game': 'your-kind-of-game',
    'Play the demo': 'demo',
  }),
  section('Run the rules', {
    'Count resources': 'packages/economy',
    'Build, train and research': 'packages/production-queue',
    'Step all systems together': 'packages/timeline',
    'Save and roll back': 'saving',
    'Play online': 'multiplayer',
  }),
  section('Show it', {
    'Float text over units': 'packages/texttag',
    'Draw text in your engine': 'engines',
    'Count down': 'packages/timer-dialog',
    'Keep scores': 'packages/leaderboard',
  }),
  section('Load data', {
    'Read spreadsheets and files': 'packages/ini-data',
    'Use Warcraft maps and natives': 'warcraft',
  }),
  section('Examples', {
    'Tower defence': 'examples/tower-defence',
    'Idle village in React': 'examples/village',
    'Labels in each engine': 'examples/labels',
  }),
  section('Look up', {
    'API reference': 'reference/',
    Architecture: 'architecture',
    Performance: 'performance',
    Contributing: 'contributing',
  }),
]

/** A sidebar for each package's reference. It lists all packages, and opens only that one. */
export function referenceSidebars(): Record<string, DefaultTheme.SidebarItem[]> {
  const file = new URL('../dist/pages/reference/typedoc-sidebar.json', import.meta.url)
  const packages: DefaultTheme.SidebarItem[] = JSON.parse(readFileSync(file, 'utf8'))
  const withOpen = (path: string): DefaultTheme.SidebarItem[] => [
    {
      items: packages.map(({ text, link, items }) => ({
        text,
        link,
        ...(link === path && { items }),
      })),
    },
  ]
  const paths = ['/reference/', ...packages.flatMap(({ link }) => link ?? [])]
  return Object.fromEntries(paths.map((path) => [path, withOpen(path)]))
}
