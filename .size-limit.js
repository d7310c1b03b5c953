const root = (name, limit = '10 kB') => ({
  name,
  path: `packages/${name}/dist/index.js`,
  import: '*',
  limit,
})

const renderers = {
  webgl: 'WebGLTextRenderer',
  three: 'TextTagMesh',
  'three-webgpu': 'TextTagMesh',
  pixi: 'TextTagLayer',
  phaser: 'addTextTags',
  canvas: 'CanvasTextRenderer',
  overlay: 'createOverlay',
}

export default [
  root('timeline'),
  // It misses the aim of 14 kB; docs/performance.md says why.
  root('economy', '21.5 kB'),
  // These miss the aim of 10 kB; docs/performance.md says why.
  root('texttag', '11.3 kB'),
  root('timer-dialog', '11.2 kB'),
  root('leaderboard', '16.2 kB'),
  // It misses the aim of 20 kB; docs/performance.md says why.
  root('production-queue', '34.2 kB'),
  root('ini-data', '19.5 kB'),
  {
    ...root('ini-data', '10.4 kB'),
    name: 'ini-data, its parsers alone',
    import: '{ parseIni, parseSlk, parseWts, parseFdf, parseObjectData }',
  },
  ...Object.entries(renderers).map(([name, renderer]) => ({
    name: `texttag and /${name}`,
    import: {
      'packages/texttag/dist/index.js': '*',
      [`packages/texttag/dist/${name}.js`]: `{ ${renderer} }`,
    },
    ignore: ['three', 'pixi.js'],
    // All but /canvas miss the aim of 26 kB; docs/performance.md says why.
    limit: name === 'canvas' ? '26 kB' : '31.5 kB',
  })),
].map((check) => ({
  ...check,
  gzip: true,
  // It warns of each shared chunk that an entry does not need.
  modifyEsbuildConfig: (config) => ({ ...config, logLevel: 'error' }),
}))
