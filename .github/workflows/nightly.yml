name: nightly

on:
  schedule:
    - cron: "17 3 * * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  campaign:
    # Later images have no builds of Python 3.8 or 3.9.
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        python: ["3.8", "3.9", "3.10", "3.11", "3.12", "3.13", "3.14", "3.15"]
        shard: [1, 2, 3, 4]
    env:
      RESULTS: results/${{ matrix.python }}-${{ matrix.shard }}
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
      # The run's number gives new cases each night, and the same campaign to every shard.
      - run: |
          mkdir -p "$RESULTS"
          npx descry fuzz --corpus test/corpus --runs 2000000 --seed "$GITHUB_RUN_NUMBER" \
            --shard ${{ matrix.shard }}/4 --out "$RESULTS" --json > "$RESULTS/result.json"
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: findings-${{ matrix.python }}-${{ matrix.shard }}
          path: results

  report:
    needs: campaign
    if: ${{ !cancelled() }}
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - uses: actions/download-artifact@v8
        with:
          pattern: findings-*
          path: results
          merge-multiple: true
      - run: |
          npx descry report results/*/result.json \
            --markdown "$GITHUB_STEP_SUMMARY" --html report/index.html --junit report/junit.xml
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: report
          path: report
