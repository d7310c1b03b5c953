import { execFileSync } from 'node:child_process'
import type { LaunchOptions } from '@playwright/test'

const softwareWebGL = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader']
const softwareWebGPU = [
  '--enable-unsafe-webgpu',
  '--enable-features=Vulkan',
  '--use-vulkan=swiftshader',
]

/** Launches the Chromium named by `CHROMIUM`, or the one on `PATH`, with software WebGL. */
export function chromiumOptions({ webgpu = false } = {}): LaunchOptions {
  return {
    executablePath:
      process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim(),
    args: [...softwareWebGL, ...(webgpu ? softwareWebGPU : []), '--disable-quic'],
  }
}
