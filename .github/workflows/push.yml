name: push

on:
  push:
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  checks:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 20
          cache: npm
      - uses: mamba-org/setup-micromamba@v3
      - run: DESCRY_CHROMIUM=$(command -v google-chrome) .ci/run

  conformance:
    # Later images have no builds of Python 3.8 or 3.9.
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    strategy:
      fail-fast: false
      matrix:
        python: ["3.8", "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15"]
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          cache: npm
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ matrix.python }}
          allow-prereleases: true
      - run: npm ci
      - run: npx descry fuzz --corpus test/corpus --runs 20000 --seed 1 --json > result.json
      - if: ${{ !cancelled() }}
        run: npx descry report result.json --markdown "$GITHUB_STEP_SUMMARY"
