# On a tag, publishes the site on GitHub Pages, and the program for three systems as a release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  site:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - run: |
          rustup update stable
          rustup target add wasm32-unknown-unknown
          sudo apt-get update
          sudo apt-get install -y clang llvm
      - run: scripts/build-site target/site
      - uses: actions/upload-pages-artifact@v3
        with:
          path: target/site
      - id: deploy
        uses: actions/deploy-pages@v4

  program:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Linux that is offered, so that the program runs on most others.
          - { os: ubuntu-22.04, name: linux-x86_64, program: games }
          - { os: macos-latest, name: macos-arm64, program: games }
          - { os: windows-latest, name: windows-x86_64, program: games.exe }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      FOLDER: parlour-${{ matrix.name }}
      PROGRAM: target/release/${{ matrix.program }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: cargo build --locked --release --bin games
      - name: Check that it plays
        run: '"$PROGRAM" match reversi 3 1 --games 2'
      - name: Pack it
        run: |
          mkdir "$FOLDER"
          cp -r "$PROGRAM" README.md CHANGELOG.md LICENSE-* docs "$FOLDER"
          tar czf "$FOLDER.tar.gz" "$FOLDER"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ env.FOLDER }}
          path: ${{ env.FOLDER }}.tar.gz

  release:
    if: github.ref_type == 'tag'
    needs: program
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: parlour-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" parlour-*.tar.gz --notes "CHANGELOG.md says what is new."
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
