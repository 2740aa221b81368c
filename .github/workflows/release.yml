# A tag such as v0.1.0 drafts a release: one program for each platform, and the browser game.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  program:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest image, so that the program needs no newer C library than it has.
          - { runner: ubuntu-22.04, name: linux-x86_64, program: headwaters, archive: tar.gz }
          - { runner: macos-15, name: macos-arm64, program: headwaters, archive: tar.gz }
          - { runner: windows-2025, name: windows-x86_64, program: headwaters.exe, archive: zip }
    runs-on: ${{ matrix.runner }}
    env:
      FOLDER: headwaters-${{ matrix.name }}
      PROGRAM: ${{ matrix.program }}
      ARCHIVE: ${{ matrix.archive }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo test --locked --release
      - run: cargo build --locked --release
      - name: Pack
        run: |
          mkdir "$FOLDER"
          cp -R "target/release/$PROGRAM" README.md LICENSE-* assets/fonts/OFL.txt docs mods "$FOLDER"
          if [ "$ARCHIVE" = zip ]; then 7z a "$FOLDER.zip" "$FOLDER"; else tar -czf "$FOLDER.tar.gz" "$FOLDER"; fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: ${{ env.FOLDER }}.${{ matrix.archive }}

  browser:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
      - run: cargo install --locked wasm-bindgen-cli --version "$(cargo pkgid wasm-bindgen | sed 's/.*@//')"
      - run: web/build
      - run: zip --junk-paths headwaters-browser.zip web/site/*
      - uses: actions/upload-artifact@v4
        with:
          name: browser
          path: headwaters-browser.zip

  draft:
    if: github.ref_type == 'tag'
    needs: [program, browser]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: sha256sum headwaters-* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes headwaters-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
