/** The present Colyseus and Verdaccio do not run on Node 20. `.ci/run` gives their tests Node 24. */
export const isOldNode = Number.parseInt(process.versions.node, 10) < 22
