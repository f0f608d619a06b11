name: CI
on: [push, pull_request]
permissions:
  contents: read
env:
  RUSTUP_TOOLCHAIN: 1.95.0
jobs:
  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-dotnet@v5
        with:
          dotnet-version: 8.x
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --component rustfmt,clippy --target wasm32-unknown-unknown
      - uses: taiki-e/install-action@v2
        with:
          tool: cargo-deny@0.19.0
      - run: .ci/run
  others:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo test --locked --lib --test board --test rules --test notation --test game --test records --test bot --test coach --test protocols --test sanki
      - name: Build C programs against the installed package
        run: |
          cmake -S . -B build -DCHESS_PROGRAM=OFF
          cmake --build build --config Release
          cmake --install build --config Release --prefix package
          cmake -S bindings/c -B consumer -DCMAKE_PREFIX_PATH="$PWD/package"
          cmake --build consumer --config Release
          find consumer -type f \( -name rules_only -o -name rules_only.exe \) | head -n 1 | xargs env
