import type { CAC } from 'cac'

export function wholeOption(value: unknown, name: string, least: number, most: number): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most) {
    return value
  }
  throw new Error(`--${name} must be a whole number from ${least} to ${most}, got ${value}`)
}

/** Runs a command line, and reports a failure as one line and an exit code. */
export async function run(cli: CAC): Promise<void> {
  try {
    cli.help().parse(process.argv, { run: false })
    await cli.runMatchedCommand()
  } catch (error) {
    console.error((error as Error).message)
    process.exitCode = 1
  }
}
