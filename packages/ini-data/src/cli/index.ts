import { run } from './run'

// A reader such as `head` may close either pipe early, which is not a failure.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') return
    process.exitCode = 1
    if (stream === process.stdout) console.error(`ini-data: ${error.message}`)
  })
}

process.exitCode = run(process.argv.slice(2), {
  out: (text) => process.stdout.write(`${text}\n`),
  // Messages quote the files, whose control characters must not reach the terminal.
  error: (line) => process.stderr.write(`${line.replace(/\p{Cc}/gu, '?')}\n`),
})
