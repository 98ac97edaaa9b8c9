name: Pages

on:
  workflow_run:
    workflows: [CI]
    types: [completed]
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages

jobs:
  deploy:
    # A fork's pull request may come from a branch called main too, so ask for a push.
    if: >-
      github.event_name == 'workflow_dispatch' ||
      (github.event.repository.has_pages &&
      github.event.workflow_run.event == 'push' &&
      github.event.workflow_run.conclusion == 'success')
    runs-on: ubuntu-latest
    timeout-minutes: 15
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
        with:
          ref: ${{ github.event.workflow_run.head_sha || github.sha }} # the commit that CI tested
          fetch-depth: 0 # the version comes from the tags
      - uses: actions/setup-go@v6
        with:
          go-version: 1.26.x
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      # make site would go on without the runners if this failed.
      - run: npm ci --prefix web --ignore-scripts
      - id: pages
        uses: actions/configure-pages@v6
      # Pages compresses for itself, so slow brotli would go unused.
      - run: make site QUICK=1 BASE="$BASE_PATH/"
        env:
          BASE_PATH: ${{ steps.pages.outputs.base_path }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site
      - id: deployment
        uses: actions/deploy-pages@v5
