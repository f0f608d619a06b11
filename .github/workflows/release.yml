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
  notices:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: cargo install --locked cargo-bundle-licenses
      - run: cargo bundle-licenses --format yaml --output THIRD-PARTY.yml
      - run: cp "$(rustc --print sysroot)/share/doc/rust/COPYRIGHT-library.html" THIRD-PARTY-RUST.html
      - uses: actions/upload-artifact@v4
        with:
          name: notices
          path: THIRD-PARTY*
  archive:
    needs: notices
    strategy:
      matrix:
        os: [ubuntu-22.04, ubuntu-22.04-arm, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: |
          cmake -S . -B build
          cmake --build build --config Release
          cmake --install build --config Release --prefix libchess
      - uses: actions/download-artifact@v4
        with:
          name: notices
          path: libchess/share/doc/chess
      - run: tar -czf "libchess-$GITHUB_REF_NAME-$(rustc --print host-tuple).tar.gz" libchess
      - uses: actions/upload-artifact@v4
        with:
          name: release-${{ matrix.os }}
          path: "*.tar.gz"
  xcframework:
    needs: notices
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: notices
      - run: |
          for target in aarch64-apple-ios aarch64-apple-ios-sim aarch64-apple-darwin x86_64-apple-darwin; do
            rustup target add "$target"
            cargo rustc --release --locked --no-default-features --lib --crate-type staticlib --target "$target"
          done
          mkdir macos headers
          lipo -create target/*-apple-darwin/release/libchess.a -output macos/libchess.a
          cp include/* headers
          echo 'module CChess { header "chess.h" export * }' >headers/module.modulemap
          xcodebuild -create-xcframework -output CChess.xcframework -library macos/libchess.a -headers headers \
            -library target/aarch64-apple-ios/release/libchess.a -headers headers \
            -library target/aarch64-apple-ios-sim/release/libchess.a -headers headers
          zip -r "CChess-$GITHUB_REF_NAME.xcframework.zip" CChess.xcframework LICENSE THIRD-PARTY*
      - uses: actions/upload-artifact@v4
        with:
          name: release-xcframework
          path: "*.zip"
  publish:
    needs: [archive, xcframework]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: release-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}
