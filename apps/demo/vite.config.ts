import { defaultClientConditions, defineConfig } from 'vite'
import { manualPlugin } from '../../tooling/manual-plugin.ts'

const address = { host: 'localhost', port: Number(process.env.PORT ?? 5173) }

export default defineConfig({
  // Relative, so that the built pages work from any folder of a site.
  base: './',
  appType: 'mpa',
  plugins: [manualPlugin()],
  resolve: { conditions: ['@rtskit/source', ...defaultClientConditions] },
  server: address,
  preview: address,
  worker: { format: 'es' },
  // Vite does not look inside workers, and would reload the page on finding their imports.
  optimizeDeps: { entries: ['*.html', 'src/worker.ts'] },
  build: {
    // three.js alone is over the default.
    chunkSizeWarningLimit: 800,
    rolldownOptions: { input: ['index.html', 'online.html', 'playground.html'] },
  },
})
