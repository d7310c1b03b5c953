import { defaultClientConditions, defineConfig } from 'vite'

export default defineConfig({
  appType: 'mpa',
  resolve: { conditions: ['@rtskit/source', ...defaultClientConditions] },
})
