# In the repository's settings, set Pages → Source to "GitHub Actions".
name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages-${{ github.ref }}

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      # With it, the scripts use the pinned toolchain that the sizes were measured on.
      - uses: mamba-org/setup-micromamba@v3
      - run: sudo apt-get update && sudo apt-get install --yes fonts-noto-cjk
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/golden-dot
            ~/.cargo/registry
            ~/.npm
            target
          key: build-${{ runner.os }}-${{ hashFiles('Cargo.lock', 'package-lock.json', 'scripts/lib/tools.sh') }}
          restore-keys: build-${{ runner.os }}-
      - run: scripts/test
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  publish:
    if: github.event_name != 'pull_request' && github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
