name: Release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read
jobs:
  test:
    uses: ./.github/workflows/ci.yml
  release:
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 20
      - name: Check that the tag is the package's version
        run: test "$GITHUB_REF_NAME" = "v$(node --print 'require("./package.json").version')"
      - run: npm ci && npm run build && npm run build:extension && npm pack
      - run: tar --create --gzip --file site.tar.gz --directory dist .
      - run: gh release create "$GITHUB_REF_NAME" --notes-file CHANGELOG.md ./*.tgz ./*.vsix site.tar.gz
        env:
          GH_TOKEN: ${{ github.token }}
