# Builds the players' archives, the site and the Python package. On a version tag, it also attaches them to a draft release.
name: Release

on:
  push:
    tags: ["v[0-9]*"]
  workflow_dispatch:

permissions: {}

defaults:
  run:
    shell: bash

jobs:
  archive:
    needs: web
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux binary needs a glibc as new as its builder's, so that is built in an old system's container.
          - { runner: ubuntu-24.04, target: x86_64-unknown-linux-gnu, native: true, container: "ubuntu:22.04" }
          - { runner: windows-2025, target: x86_64-pc-windows-msvc, native: true }
          - { runner: macos-15, target: aarch64-apple-darwin, native: true }
          - { runner: macos-15, target: x86_64-apple-darwin, native: false }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 120
    permissions:
      contents: read
    env:
      RUSTUP_TOOLCHAIN: "1.95"
      DEBIAN_FRONTEND: noninteractive
    steps:
      - name: Give the container what the runners have, and what gamepads need
        if: runner.os == 'Linux'
        run: |
          apt-get update
          apt-get install -y --no-install-recommends build-essential ca-certificates curl git libudev-dev pkg-config
          curl --proto '=https' --silent --fail https://sh.rustup.rs | sh -s -- -y --default-toolchain none
          echo "$HOME/.cargo/bin" >> "$GITHUB_PATH"
      - name: Keep the line ends of the files that the game embeds
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install Rust
        run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update --target ${{ matrix.target }}

      - name: Check that the tag is the crate's version
        if: github.ref_type == 'tag'
        run: |
          version=$(cargo pkgid | sed 's/.*[#@]//')
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but Cargo.toml says $version."
            exit 1
          fi

      - uses: actions/download-artifact@v7
        with:
          name: web
          path: site
      - name: Build and package
        run: python scripts/package.py --target ${{ matrix.target }} --site site/*.zip --out dist

      - name: Play from the archive, in a window too
        if: runner.os == 'Linux'
        run: |
          apt-get install -y --no-install-recommends desktop-file-utils xvfb xauth xdotool imagemagick \
            mesa-vulkan-drivers libvulkan1 libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1
          scripts/check-archive.sh dist/*.tar.gz
      - name: Play from the zip, without a window
        if: runner.os == 'Windows'
        run: |
          python -m zipfile --extract dist/*.zip unpacked
          cd unpacked/*
          ./freefight.exe simulate --a improved --b simple --seed 1 --log
      - name: Play from the app, without a window
        if: runner.os == 'macOS' && matrix.native
        run: |
          mkdir unpacked
          tar -xzf dist/*.tar.gz -C unpacked
          cd unpacked/*
          codesign --verify --strict 'Jumble Jab.app'
          'Jumble Jab.app/Contents/MacOS/freefight' simulate --a improved --b simple --seed 1 --log

      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.target }}
          path: dist/*
          if-no-files-found: error

  web:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: read
    env:
      RUSTUP_TOOLCHAIN: "1.95"
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Build and pack the site
        run: |
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
          scripts/build-web.sh
          scripts/package.py --web --out dist
      - uses: actions/upload-artifact@v6
        with:
          name: web
          path: dist/*
          if-no-files-found: error

  sdist:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read
    env:
      RUSTUP_TOOLCHAIN: "1.95"
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Make the source archive
        run: |
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
          pip install --constraint python/requirements-check.txt maturin
          python scripts/build-sdist.py dist
      - uses: actions/upload-artifact@v6
        with:
          name: sdist
          path: dist/*
          if-no-files-found: error

  wheel:
    needs: sdist
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-24.04, target: x86_64-unknown-linux-gnu, native: true }
          - { runner: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu, native: true }
          - { runner: windows-2025, target: x86_64-pc-windows-msvc, native: true }
          - { runner: macos-15, target: aarch64-apple-darwin, native: true }
          - { runner: macos-15, target: x86_64-apple-darwin, native: false }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/download-artifact@v7
        with:
          name: sdist
      - name: Unpack the source archive
        run: |
          mkdir source
          tar -xzf freefight-*.tar.gz -C source --strip-components 1
      - name: Build an abi3 wheel
        uses: PyO3/maturin-action@v1
        with:
          working-directory: source
          target: ${{ matrix.target }}
          rust-toolchain: "1.95"
          manylinux: "2_28"
          args: --release --out dist
      - name: Install it, and follow the tutorial
        if: matrix.native
        run: python scripts/check-wheel.py source/dist/*.whl
      - uses: actions/upload-artifact@v6
        with:
          name: wheel-${{ matrix.target }}
          path: source/dist/*.whl
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: [archive, web, wheel]
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - name: Attach the archives, the wheels and their checksums to a draft release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum jumble-jab-* freefight-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" jumble-jab-* freefight-* SHA256SUMS \
            --draft --verify-tag --generate-notes --title "Jumble Jab ${GITHUB_REF_NAME#v}"
