import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { type Browser, launch } from 'puppeteer-core'

/** A running Firefox. */
export interface Firefox {
  readonly browser: Browser
  /** Ends the browser and its display. */
  close(): Promise<void>
}

/** Starts an X server with no screen, on a display number that is free. */
async function openDisplay(): Promise<{ name: string; close(): void }> {
  const server = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1280x1024x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  })
  await once(server, 'spawn')
  const [number] = await once(server.stdout, 'data', { signal: AbortSignal.timeout(30_000) })
  return { name: `:${String(number).trim()}`, close: () => server.kill() }
}

/**
 * Launches the Firefox named by `FIREFOX`, or the `firefox-esr` on `PATH`. Without a GPU it has
 * WebGL 2 only in a window, so on Linux it gets a display of its own from Xvfb.
 */
export async function launchFirefox(): Promise<Firefox> {
  const executablePath =
    process.env.FIREFOX ?? execFileSync('which', ['firefox-esr'], { encoding: 'utf8' }).trim()
  const display = process.platform === 'linux' ? await openDisplay() : undefined
  try {
    const browser = await launch({
      browser: 'firefox',
      executablePath,
      headless: false,
      env: { ...process.env, DISPLAY: display?.name },
    })
    return { browser, close: () => browser.close().finally(display?.close) }
  } catch (error) {
    display?.close()
    throw error
  }
}
