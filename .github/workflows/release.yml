# Started by hand, once the version is set. It makes the tags itself, because Swift's manifest must hold the checksum of
# a file that is built here.
name: Release
on: workflow_dispatch
permissions:
  contents: read
defaults:
  run:
    shell: bash
jobs:
  notices:
    runs-on: ubuntu-latest
    outputs:
      version: ${{ steps.version.outputs.version }}
    steps:
      - uses: actions/checkout@v5
      - id: version
        run: echo "version=$(cargo pkgid -p libchess | sed 's/.*[#@]//')" >>"$GITHUB_OUTPUT"
      - run: cargo install --locked cargo-bundle-licenses
      - run: cargo bundle-licenses --format yaml --output THIRD-PARTY.yml
      - run: cp "$(rustc --print sysroot)/share/doc/rust/COPYRIGHT-library.html" THIRD-PARTY-RUST.html
      - uses: actions/upload-artifact@v6
        with:
          name: notices
          path: THIRD-PARTY*
      - name: Godot's interface header
        run: |
          gh release download 4.6-stable --repo godotengine/godot --pattern 'Godot_v4.6-stable_linux.x86_64.zip'
          unzip Godot_*.zip
          ./Godot_*.x86_64 --headless --quiet --dump-gdextension-interface
        env:
          GH_TOKEN: ${{ github.token }}
      - uses: actions/upload-artifact@v6
        with:
          name: interface
          path: gdextension_interface.h

  # Each gives an archive for C, and its shared library and Godot extension for the packages below.
  native:
    needs: notices
    strategy:
      matrix:
        include:
          - { runtime: linux-x64, os: ubuntu-24.04, target: x86_64-unknown-linux-gnu, file: lib/libchess.so }
          - { runtime: linux-arm64, os: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu, file: lib/libchess.so }
          - { runtime: win-x64, os: windows-latest, target: x86_64-pc-windows-msvc, file: bin/chess.dll }
          - { runtime: osx-arm64, os: macos-latest, target: aarch64-apple-darwin, file: lib/libchess.dylib, apple: arm64 }
          - { runtime: osx-x64, os: macos-latest, target: x86_64-apple-darwin, file: lib/libchess.dylib, apple: x86_64 }
          - { runtime: android-arm64, os: ubuntu-latest, target: aarch64-linux-android, file: lib/libchess.so, android: arm64-v8a }
          - { runtime: android-arm, os: ubuntu-latest, target: armv7-linux-androideabi, file: lib/libchess.so, android: armeabi-v7a }
          - { runtime: android-x64, os: ubuntu-latest, target: x86_64-linux-android, file: lib/libchess.so, android: x86_64 }
    runs-on: ${{ matrix.os }}
    env:
      ANDROID: ${{ matrix.android }}
      APPLE: ${{ matrix.apple }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v7
        with:
          name: interface
          path: interface
      - run: rustup target add ${{ matrix.target }}
      - run: |
          flags=(-DCMAKE_INSTALL_LIBDIR=lib "-DCMAKE_OSX_ARCHITECTURES=$APPLE")
          if [ -n "$ANDROID" ]; then
            flags+=(--toolchain "$ANDROID_NDK_ROOT/build/cmake/android.toolchain.cmake" "-DANDROID_ABI=$ANDROID" -DANDROID_PLATFORM=21)
          fi
          cmake -S . -B build "${flags[@]}"
          cmake --build build --config Release
          cmake --install build --config Release --prefix libchess
          cmake -S bindings/godot -B extension "${flags[@]}" -DCMAKE_BUILD_TYPE=Release \
            -Dchess_DIR="$PWD/libchess/lib/cmake/chess" -DGODOT_HEADERS="$PWD/interface"
          cmake --build extension --config Release
          cmake --install extension --config Release --strip --prefix godot/${{ matrix.runtime }}
      - uses: actions/download-artifact@v7
        with:
          name: notices
          path: libchess/share/doc/chess
      - run: |
          tar -czf libchess-v${{ needs.notices.outputs.version }}-${{ matrix.target }}.tar.gz libchess
          mkdir -p libraries/${{ matrix.runtime }}
          cp libchess/${{ matrix.file }} libraries/${{ matrix.runtime }}
      - uses: actions/upload-artifact@v6
        with:
          name: release-${{ matrix.runtime }}
          path: "*.tar.gz"
      - uses: actions/upload-artifact@v6
        with:
          name: library-${{ matrix.runtime }}
          path: libraries
      - uses: actions/upload-artifact@v6
        with:
          name: godot-${{ matrix.runtime }}
          path: godot

  apple:
    needs: [notices, native]
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v7
        with:
          name: notices
      - uses: actions/download-artifact@v7
        with:
          pattern: "{library,godot}-osx-*"
          merge-multiple: true
          path: macos
      - run: |
          bindings/swift/xcframework
          zip -r CChess-v${{ needs.notices.outputs.version }}.xcframework.zip CChess.xcframework LICENSE THIRD-PARTY*
          mkdir -p libraries/osx libraries/ios-arm64 godot/osx
          for file in libraries/osx/libchess.dylib godot/osx/libchess_godot.dylib; do
            lipo -create macos/*/"${file##*/}" -output "$file"
            codesign --force --sign - "$file"
          done
          cp CChess.xcframework/ios-arm64/libchess.a libraries/ios-arm64
      - uses: actions/upload-artifact@v6
        with:
          name: release-xcframework
          path: "*.zip"
      - uses: actions/upload-artifact@v6
        with:
          name: library-apple
          path: libraries
      - uses: actions/upload-artifact@v6
        with:
          name: godot-apple
          path: godot

  packages:
    needs: [notices, native, apple]
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-dotnet@v5
        with:
          dotnet-version: 8.x
      - uses: actions/download-artifact@v7
        with:
          pattern: library-*
          merge-multiple: true
          path: libraries
      - uses: actions/download-artifact@v7
        with:
          name: notices
          path: libraries
      - uses: actions/download-artifact@v7
        with:
          pattern: godot-*
          merge-multiple: true
          path: godot
      - name: NuGet
        run: dotnet pack bindings/csharp/LibChess -o release -p:ChessLibraries="$PWD/libraries" -p:TargetFramework=netstandard2.1
      - name: Unity
        run: bindings/unity/pack libraries release/libchess-unity-${{ needs.notices.outputs.version }}.tgz
      - name: Godot
        run: cp libraries/THIRD-PARTY* godot && bindings/godot/pack godot release/libchess-godot-${{ needs.notices.outputs.version }}.zip
      - name: npm
        working-directory: bindings/js
        run: |
          rustup target add wasm32-unknown-unknown
          cp ../../libraries/THIRD-PARTY* .
          npm ci && ./build && npm pack --pack-destination ../../release
      - name: The web page
        working-directory: bindings/web
        run: npm ci && npm run build && cd dist && zip -r ../../../release/libchess-page-${{ needs.notices.outputs.version }}.zip .
      - uses: actions/upload-artifact@v6
        with:
          name: release-packages
          path: release

  publish:
    needs: [packages]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v7
        with:
          pattern: release-*
          merge-multiple: true
          path: release
      - run: |
          git config user.name "github-actions[bot]"
          git config user.email "41898282+github-actions[bot]@users.noreply.github.com"
          version=$(bindings/stamp "github.com/$GITHUB_REPOSITORY" release/CChess-*.xcframework.zip)
          git push --atomic origin "v$version" "bindings/go/v$version"
          gh release create "v$version" --verify-tag --generate-notes release/*
        env:
          GH_TOKEN: ${{ github.token }}
