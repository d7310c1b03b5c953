import { defineConfig } from '@playwright/test'
import { chromiumOptions } from './tooling/chromium'

const labelSpecs = (names: string): string => `packages/texttag/browser-test/{${names}}.spec.ts`

export default defineConfig({
  testMatch: '**/browser-test/**/*.spec.ts',
  // Software WebGL takes every core that it can get.
  workers: 1,
  timeout: 120_000,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: { viewport: { width: 1280, height: 720 }, launchOptions: chromiumOptions() },
  projects: [
    { name: 'chromium' },
    // Firefox has no WebGPU without a GPU.
    {
      name: 'firefox',
      testMatch: labelSpecs('text,placement,effects'),
      grepInvert: /webgpu/,
      use: { inFirefox: true },
    },
    // The oldest engines that docs/engines.md names. Each is installed under an alias.
    {
      name: 'oldest',
      testMatch: labelSpecs('placement,three,pixi,phaser'),
      grep: /\b(three|pixi|phaser)[ :]/,
      use: {
        aliases: { three: 'three-oldest', 'pixi.js': 'pixi-oldest', phaser: 'phaser-oldest' },
      },
    },
    // The oldest three.js for /three-webgpu, and the last Phaser 3.
    {
      name: 'older',
      testMatch: labelSpecs('placement,three,phaser'),
      grep: /\b(three-webgpu|three-fallback|phaser)[ :]/,
      use: { aliases: { three: 'three-older', phaser: 'phaser-3' } },
    },
  ],
})
