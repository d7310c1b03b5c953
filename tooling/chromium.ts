import { execFileSync } from 'node:child_process'
import type { LaunchOptions } from '@playwright/test'

/** Launches the Chromium named by `CHROMIUM`, or the one on `PATH`, with software WebGL. */
export function chromiumOptions(): LaunchOptions {
  return {
    executablePath:
      process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim(),
    args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-quic'],
  }
}
