import { defineConfig } from 'vitest/config'

export default defineConfig({
  ssr: { resolve: { conditions: ['@rtskit/source'] } },
  test: {
    include: ['{packages,apps,examples}/*/test/**/*.test.ts', 'stress/test/*.test.ts'],
    setupFiles: ['tooling/seed-property-tests.ts'],
    silent: 'passed-only',
    testTimeout: 60_000,
  },
})
