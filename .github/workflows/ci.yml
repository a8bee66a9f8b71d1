# Tests every change on three systems. For a tag such as v1.2.0, it also builds what players
# download, and attaches that to the tag's release.
name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  CARGO_INCREMENTAL: "0"
  CARGO_PROFILE_DEV_DEBUG: "false"

jobs:
  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup update --no-self-update stable
      - run: tests/run
        env:
          # The runner's own Chromium is a bare download, which AppArmor denies a sandbox.
          CHROMIUM: /usr/bin/google-chrome

  # Tests that draw cannot pass here: the Windows runners lack OpenGL 3.3, and macOS lets no test's
  # thread draw. So the tests are built without the window, and the whole game is only linked and
  # given the stored replays.
  other-systems:
    strategy:
      fail-fast: false
      matrix:
        include:
          - runner: windows-2025
            features: bundled
          - runner: macos-15
            features: window
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup update --no-self-update stable
      - if: runner.os == 'macOS'
        run: scripts/packages play
      - run: cargo test --locked --no-default-features --tests --no-fail-fast
      - run: cargo build --locked --package cargo-tierce
      - run: cargo run --locked --release --package refrain --features ${{ matrix.features }} -- verify tests/replays

  package:
    if: github.ref_type == 'tag'
    strategy:
      matrix:
        include:
          - system: linux
            target: x86_64-unknown-linux-gnu
          - system: windows
            target: x86_64-pc-windows-gnu
          - system: web
            target: wasm32-unknown-unknown
    runs-on: ubuntu-24.04
    # The Linux program needs a glibc as new as its builder's, and Debian 12's is older than the runner's.
    container: rust:1-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: scripts/packages ${{ matrix.system }}
      - run: rustup target add ${{ matrix.target }}
      - run: cargo install --locked --debug --path engine/tool
      - run: cargo tierce ship ${{ matrix.system }} --package refrain --output packages
      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.system }}
          path: |
            packages/*.zip
            packages/*.tar.gz
          if-no-files-found: error

  # Only this job may write, and it runs none of the project's code.
  release:
    needs: [linux, other-systems, package]
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
      TAG: ${{ github.ref_name }}
    steps:
      - uses: actions/download-artifact@v6
        with:
          path: packages
          merge-multiple: true
      # The release exists already if the tag was made on GitHub's own page.
      - run: gh release view "$TAG" || gh release create "$TAG" --verify-tag --generate-notes
      - run: gh release upload "$TAG" packages/* --clobber
