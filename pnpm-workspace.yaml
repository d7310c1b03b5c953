packages:
  - packages/*
  - apps/*
  - examples/*
  - bench
  - release
  - site
  - stress

verifyDepsBeforeRun: install
engineStrict: true

allowBuilds:
  esbuild: false
  msgpackr-extract: false

overrides:
  # Later versions need Node 22.
  knip>strip-json-comments: 5.0.3
