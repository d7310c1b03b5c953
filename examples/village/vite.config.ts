import { defaultClientConditions, defineConfig } from 'vite'

export default defineConfig({
  resolve: { conditions: ['@rtskit/source', ...defaultClientConditions] },
})
