const entry = (name, files, limit) => ({
  name,
  import: Object.fromEntries(files.map((file) => [`packages/${file}.js`, '*'])),
  ignore: ['three', 'pixi.js'],
  gzip: true,
  limit,
})

const roots = ['economy', 'production-queue', 'texttag', 'timer-dialog', 'leaderboard', 'ini-data']
const renderers = ['webgl', 'three', 'pixi', 'canvas', 'overlay']

export default [
  ...roots.map((name) => entry(name, [`${name}/dist/index`], '10 kB')),
  ...renderers.map((name) =>
    entry(`texttag and /${name}`, ['texttag/dist/index', `texttag/dist/${name}`], '20 kB'),
  ),
]
