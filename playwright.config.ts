import { defineConfig } from '@playwright/test'
import { chromiumOptions } from './tooling/chromium'

export default defineConfig({
  testMatch: '**/browser-test/**/*.spec.ts',
  // Software WebGL takes every core that it can get.
  workers: 1,
  timeout: 120_000,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: { viewport: { width: 1280, height: 720 }, launchOptions: chromiumOptions() },
})
