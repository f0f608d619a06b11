name: CI
on: [push, pull_request]
permissions:
  contents: read
jobs:
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-dotnet@v5
        with:
          dotnet-version: 8.x
      - uses: taiki-e/install-action@cargo-deny
      - run: rustup target add wasm32-unknown-unknown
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
      - run: cargo test --locked --lib --test board --test rules --test notation --test game --test records --test bot --test coach --test protocols --test sanki
      - name: Build C programs against the installed package
        run: |
          cmake -S . -B build -DCHESS_PROGRAM=OFF
          cmake --build build --config Release
          cmake --install build --config Release --prefix package
          cmake -S bindings/c -B consumer -DCMAKE_PREFIX_PATH="$PWD/package"
          cmake --build consumer --config Release
          find consumer -type f \( -name rules_only -o -name rules_only.exe \) | head -n 1 | xargs env
