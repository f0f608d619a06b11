# Started by hand, once the version is set. It makes the tags itself, because Swift's manifest must hold the checksum of
# a file that is built here.
name: Release
on: workflow_dispatch
permissions:
  contents: read
env:
  RUSTUP_TOOLCHAIN: 1.95.0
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
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN"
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

  # Each gives an archive for C, a wheel on the desktops, and its libraries for the packages below.
  native:
    needs: notices
    strategy:
      matrix:
        include:
          - { runtime: linux-x64, os: ubuntu-24.04, target: x86_64-unknown-linux-gnu, wheel: manylinux_2_28_x86_64 }
          - { runtime: linux-arm64, os: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu, wheel: manylinux_2_28_aarch64 }
          - { runtime: win-x64, os: windows-latest, target: x86_64-pc-windows-msvc, wheel: win_amd64 }
          - { runtime: osx-arm64, os: macos-latest, target: aarch64-apple-darwin, wheel: macosx_11_0_arm64, apple: arm64 }
          - { runtime: osx-x64, os: macos-latest, target: x86_64-apple-darwin, wheel: macosx_10_15_x86_64, apple: x86_64 }
          - { runtime: android-arm64, os: ubuntu-24.04, target: aarch64-linux-android, android: arm64-v8a }
          - { runtime: android-arm, os: ubuntu-24.04, target: armv7-linux-androideabi, android: armeabi-v7a }
          - { runtime: android-x64, os: ubuntu-24.04, target: x86_64-linux-android, android: x86_64 }
    runs-on: ${{ matrix.os }}
    env:
      RUNTIME: ${{ matrix.runtime }}
      WHEEL: ${{ matrix.wheel }}
      ANDROID: ${{ matrix.android }}
      APPLE: ${{ matrix.apple }}
      MACOSX_DEPLOYMENT_TARGET: "10.15"
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: mamba-org/setup-micromamba@v2
        if: startsWith(matrix.runtime, 'linux')
        with:
          init-shell: none
      - uses: actions/download-artifact@v7
        with:
          name: interface
          path: interface
      - uses: actions/download-artifact@v7
        with:
          name: notices
          path: bindings/python
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target ${{ matrix.target }}
      - run: |
          case $RUNTIME in
          linux-*) flags=("-DCMAKE_TOOLCHAIN_FILE=$(tools/release/old-glibc "$RUNNER_TEMP/gcc")") ;;
          android-*) flags=("-DCMAKE_TOOLCHAIN_FILE=$ANDROID_NDK_ROOT/build/cmake/android.toolchain.cmake" "-DANDROID_ABI=$ANDROID" -DANDROID_PLATFORM=21) ;;
          *) flags=("-DCMAKE_OSX_ARCHITECTURES=$APPLE") ;;
          esac
          GODOT_HEADERS=$PWD/interface tools/release/native "$RUNTIME" out "${flags[@]}"
          cp bindings/python/THIRD-PARTY* out/libchess/share/doc/chess
          mkdir release
          tar -C out -czf release/libchess-v${{ needs.notices.outputs.version }}-${{ matrix.target }}.tar.gz libchess
          [ -n "$WHEEL" ] || exit 0

          static=$PWD/out/libchess/lib/libchess.a
          [ "$RUNTIME" != win-x64 ] || static=$(cygpath -m "$PWD/out/libchess/lib/chess.lib")
          pip install wheel lief==1.0.0
          CMAKE_ARGS="${flags[*]} -DCHESS_LIBRARY=$static" pip wheel --wheel-dir release bindings/python
          python -m wheel tags --remove --platform-tag "$WHEEL" release/*.whl
          python -m wheel unpack --dest out/wheel release/*.whl
          python tools/release/loadable.py out/wheel out/libchess/bin
      - uses: actions/upload-artifact@v6
        with:
          name: release-${{ matrix.runtime }}
          path: release
      - uses: actions/upload-artifact@v6
        with:
          name: library-${{ matrix.runtime }}
          path: out/libraries

  # Go's compiler on Windows is MinGW, which cannot link what MSVC has built.
  mingw:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - run: |
          sudo apt-get update && sudo apt-get install -y gcc-mingw-w64-x86-64
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target x86_64-pc-windows-gnu
          cargo rustc --release --locked --no-default-features --lib --crate-type staticlib --target x86_64-pc-windows-gnu \
            -- @bindings/cmake/size-flags
          mkdir -p libraries/mingw-x64
          x86_64-w64-mingw32-strip --strip-debug target/x86_64-pc-windows-gnu/release/libchess.a -o libraries/mingw-x64/libchess.a
      - uses: actions/upload-artifact@v6
        with:
          name: library-mingw-x64
          path: libraries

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
          pattern: library-osx-*
          merge-multiple: true
          path: macos
      - run: |
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
          bindings/swift/xcframework
          cp bindings/swift/Sources/Chess/PrivacyInfo.xcprivacy .
          zip -r CChess-v${{ needs.notices.outputs.version }}.xcframework.zip CChess.xcframework PrivacyInfo.xcprivacy LICENSE THIRD-PARTY*
          mkdir -p libraries/osx libraries/ios-arm64
          for file in libchess.dylib libchess_godot.dylib; do
            lipo -create macos/*/"$file" -output "libraries/osx/$file"
            codesign --force --sign - "libraries/osx/$file"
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

  packages:
    needs: [notices, native, mingw, apple]
    runs-on: ubuntu-24.04
    env:
      VERSION: ${{ needs.notices.outputs.version }}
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
      - name: Every binary loads on a clean machine
        run: python3 -m venv lief && lief/bin/pip install lief==1.0.0 && lief/bin/python tools/release/loadable.py libraries
      - name: NuGet
        run: dotnet pack bindings/csharp/LibChess -o release -p:ChessLibraries="$PWD/libraries" -p:TargetFramework=netstandard2.1
      - name: Unity
        run: bindings/unity/pack libraries "release/libchess-unity-$VERSION.tgz"
      - name: Godot
        run: bindings/godot/pack libraries "release/libchess-godot-$VERSION.zip"
      - name: Kotlin
        run: bindings/kotlin/pack libraries "release/libchess-$VERSION.jar"
      - name: npm
        working-directory: bindings/js
        run: |
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
          cp ../../libraries/THIRD-PARTY* .
          npm pkg set repository.url="git+https://github.com/$GITHUB_REPOSITORY.git"
          npm ci && ./build && npm pack --pack-destination ../../release
      - name: The web page
        working-directory: bindings/web
        run: npm ci && npm run build && cd dist && zip -r "../../../release/libchess-page-$VERSION.zip" .
      - uses: actions/upload-artifact@v6
        with:
          name: release-packages
          path: release

  tag:
    needs: [packages]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v7
        with:
          pattern: release-*
          merge-multiple: true
          path: release
      - uses: actions/download-artifact@v7
        with:
          pattern: "{library-*,notices}"
          merge-multiple: true
          path: libraries
      - run: |
          git config user.name "github-actions[bot]"
          git config user.email "41898282+github-actions[bot]@users.noreply.github.com"
          version=$(bindings/stamp "github.com/$GITHUB_REPOSITORY" libraries release/CChess-*.xcframework.zip)
          git push --atomic origin "v$version" "bindings/go/v$version"
          gh release create "v$version" --verify-tag --generate-notes release/*
        env:
          GH_TOKEN: ${{ github.token }}

  # A registry gets the release only if the owner has listed it in the variable REGISTRIES, as in ["npm", "pypi"], and
  # has told it to trust this workflow. So no token is stored.
  publish:
    needs: [notices, tag]
    if: vars.REGISTRIES != ''
    strategy:
      fail-fast: false
      matrix:
        registry: ${{ fromJSON(vars.REGISTRIES) }}
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      id-token: write
    env:
      VERSION: ${{ needs.notices.outputs.version }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v7
        with:
          pattern: release-*
          merge-multiple: true
          path: ${{ runner.temp }}/release
      - if: matrix.registry == 'npm'
        uses: actions/setup-node@v6
        with:
          node-version: 24
      - if: matrix.registry == 'npm'
        run: npm publish "$RUNNER_TEMP/release/libchess-$VERSION.tgz"
      - if: matrix.registry == 'pypi'
        run: mkdir dist && cp "$RUNNER_TEMP"/release/*.whl dist
      - if: matrix.registry == 'pypi'
        uses: pypa/gh-action-pypi-publish@release/v1
      - if: matrix.registry == 'nuget'
        id: nuget
        uses: NuGet/login@v1
        with:
          user: ${{ vars.NUGET_USER }}
      - if: matrix.registry == 'nuget'
        run: dotnet nuget push "$RUNNER_TEMP"/release/*.nupkg --api-key "$KEY" --source nuget.org
        env:
          KEY: ${{ steps.nuget.outputs.NUGET_API_KEY }}
      - if: matrix.registry == 'crates'
        id: crates
        uses: rust-lang/crates-io-auth-action@v1
      - if: matrix.registry == 'crates'
        run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal && cargo publish --locked --package libchess
        env:
          CARGO_REGISTRY_TOKEN: ${{ steps.crates.outputs.token }}
