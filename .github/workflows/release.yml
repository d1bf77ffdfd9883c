# A tag such as v0.1.0 makes a draft release, with packages for all three systems.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        # The older Ubuntu, so that the program runs with older C libraries.
        system: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - name: The tag names the version
        if: github.ref_type == 'tag'
        shell: bash
        run: test "v$(cargo pkgid gridhall | sed 's/.*[#@]//')" = "$GITHUB_REF_NAME"
      - run: rustup target add wasm32-unknown-unknown
      - run: cargo test --locked --workspace
      - run: cargo xtask dist
      - name: The application is whole, and starts
        if: runner.os == 'macOS'
        run: |
          tar -xf dist/packages/*.tar.gz -C "$RUNNER_TEMP" --strip-components 1
          cd "$RUNNER_TEMP"
          plutil -lint Gridhall.app/Contents/Info.plist
          codesign --verify --strict Gridhall.app
          Gridhall.app/Contents/MacOS/gridhall --version
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: dist/packages/
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
          path: packages
      - run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes packages/*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
