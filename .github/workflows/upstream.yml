name: Upstream
on:
  schedule:
    - cron: "17 5 * * 1"
  workflow_dispatch:
permissions:
  contents: read
jobs:
  compare:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 20
      - run: npm ci
      # A clone that fails is named in the report.
      - name: Clone what the pages cite
        run: |
          npm run --silent upstream -- --list | while read -r repository; do
            git clone --quiet --bare "https://github.com/$repository" "$RUNNER_TEMP/upstream/$repository" </dev/null || true
          done
      - name: Compare
        shell: bash
        run: npm run --silent upstream -- "$RUNNER_TEMP/upstream" | tee "$GITHUB_STEP_SUMMARY"
