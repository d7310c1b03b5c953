import { defineConfig } from 'vite'

export default defineConfig({
  server: {
    // An isolated page's clock ticks every 5 µs rather than every 100.
    headers: {
      'Cross-Origin-Opener-Policy': 'same-origin',
      'Cross-Origin-Embedder-Policy': 'require-corp',
    },
  },
})
