name: Release

# With pending changesets this opens a pull request that bumps the versions. Run again once that
# has merged, it publishes.
on: workflow_dispatch

concurrency: release

permissions:
  contents: write
  pull-requests: write
  id-token: write

jobs:
  release:
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: pnpm/action-setup@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - run: pnpm install --frozen-lockfile
      - run: pnpm run test:unit && pnpm run build && pnpm run test:release
      - uses: changesets/action@v1
        with:
          publish: pnpm run release
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
          PNPM_CONFIG_PROVENANCE: true
          # Only for a package's first release. After that, npm trusts this workflow by its name.
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
