# Builds the binaries, wheels and npm package of a version tag, and attaches them to a draft release.
name: release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          - {runner: ubuntu-22.04, platform: linux-x64}
          - {runner: ubuntu-22.04-arm, platform: linux-arm64}
          - {runner: macos-15-intel, platform: darwin-x64}
          - {runner: macos-15, platform: darwin-arm64}
          - {runner: windows-2022, platform: win32-x64, suffix: .exe}
    runs-on: ${{ matrix.runner }}
    defaults:
      run: {shell: bash}
    env:
      PLATFORM: ${{ matrix.platform }}
      BINARY: target/release/mcp-assay${{ matrix.suffix }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable
      - run: pipx run 'maturin>=1.9,<2' build --release --out dist/wheels
      - run: cargo build --release --locked
      - uses: ./
        with:
          binary: ${{ env.BINARY }}
          command: '"$BINARY" serve'
      - run: mkdir -p "dist/binaries/$PLATFORM" && cp "$BINARY" "dist/binaries/$PLATFORM"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.platform }}
          path: dist

  release:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with: {path: dist, merge-multiple: true}
      - run: |
          packaging/npm/pack dist/binaries out
          cp dist/wheels/*.whl out
          for folder in dist/binaries/*; do
            chmod +x "$folder"/*
            tar -czf "out/mcp-assay-${folder##*/}.tar.gz" -C "$folder" .
          done
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes out/*
        env:
          GH_TOKEN: ${{ github.token }}
