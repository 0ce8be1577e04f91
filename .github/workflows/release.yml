name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  desktop:
    strategy:
      matrix:
        include:
          # The program needs a C library as new as the one that it was linked with.
          - { name: linux, runner: ubuntu-latest, container: "debian:12" }
          - { name: macos, runner: macos-latest }
          - { name: windows, runner: windows-latest, suffix: .exe }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    env:
      NAME: glyph-arcade-${{ matrix.name }}
    steps:
      - uses: actions/checkout@v4
      - run: |
          source scripts/setup.sh
          ensure_packages "${BUILD_PACKAGES[@]}"
          ensure_rust
          if [[ $RUNNER_OS == macOS ]]; then
            # One program for both processors.
            rustup target add {aarch64,x86_64}-apple-darwin
            cargo build --locked --release --target={aarch64,x86_64}-apple-darwin
            lipo -create -output target/release/glyph-arcade target/*-apple-darwin/release/glyph-arcade
          else
            cargo build --locked --release
          fi
          packaging/bundle "target/release/glyph-arcade${{ matrix.suffix }}" "$NAME"
          tar -czf "$NAME.tar.gz" "$NAME"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: "*.tar.gz"

  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      # The size limit is set for this compiler.
      - run: rustup default 1.95.0
      - run: web/build && tar -czf glyph-arcade-site.tar.gz -C web/dist .
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: "*.tar.gz"

  publish:
    needs: [desktop, site]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" ./*.tar.gz --repo "$GITHUB_REPOSITORY" --draft
        env:
          GH_TOKEN: ${{ github.token }}
