# Sourced by bindings/test, .ci/examples and .ci/platforms, which set $root.

fail() { echo "error: $*" >&2 && exit 1; }

# install_package FOLDER [CMAKE_ARGUMENT] builds the C package and installs it there, or copies the one in $CHESS_PACKAGE.
install_package() {
    if [ -n "${CHESS_PACKAGE:-}" ]; then
        mkdir -p "$1" && cp -a "$CHESS_PACKAGE/." "$1"
    else
        cmake -S "$root" -B "$root/target/cmake" -DCMAKE_INSTALL_LIBDIR=lib ${2:+"$2"} >/dev/null
        cmake --build "$root/target/cmake"
        cmake --install "$root/target/cmake" --prefix "$1" >/dev/null
    fi
}

# publish FOLDER [LIBRARIES] makes a released repository there, from the files as they are now, and prints its version.
publish() {
    git init -q -b main "$1"
    (cd "$root" && git ls-files -z --cached --others --exclude-standard | tar -c --null --ignore-failed-read -T -) | tar -C "$1" -x
    git -C "$1" config user.name test
    git -C "$1" config user.email test
    git -C "$1" add -A
    git -C "$1" commit -qm test
    # The suffix tells Go that this is a git repository, so that it asks no server.
    "$1/bindings/stamp" example.invalid/libchess.git ${2:+"$2"}
}

# same_scenario COMMAND... fails unless the command prints what C did, which is in the file $scenario.
same_scenario() {
    "$@" >"$scenario.other" || fail "the scenario fails: $*"
    diff "$scenario" "$scenario.other" || fail "the scenario differs from C's: $*"
    echo "ok: the same scenario as C"
}

# extract_blocks FOLDER PAGE.md... writes the nth block of a language in each page to FOLDER/PAGE-n.LANGUAGE.
extract_blocks() {
    blocks=$1 && shift
    mkdir -p "$blocks"
    awk -v blocks="$blocks" '
        FNR == 1 { page = FILENAME; gsub(/.*\/|\.md$/, "", page) }
        /^```./ { language = substr($0, 4); file = blocks "/" page "-" (++seen[page, language]) "." language; next }
        /^```/ { file = "" }
        file { print >file }' "$@"
}

# unpack_release FOLDER puts the last release's files there, and the blocks of its pages in FOLDER/blocks.
unpack_release() {
    release=07a585ba5ae8f3ce85bdb8e6b590692408966ff3
    # A shallow clone lacks it.
    git -C "$root" cat-file -e $release 2>/dev/null || git -C "$root" fetch --quiet --depth 1 origin $release
    mkdir -p "$1"
    git -C "$root" archive $release README.md docs examples src bindings/c | tar -C "$1" -x
    extract_blocks "$1/blocks" "$1/README.md" "$1"/docs/*.md "$1"/docs/hosts/*.md
}

# page_app PAGE prints the whole app of a host's page.
page_app() { sed -n '/^## A whole app/,/^## Common/p' "$root/docs/hosts/$1.md" | sed -n '/^```./,/^```$/{/^```/!p}'; }

# play_app COMMAND... types an illegal move and a legal one into such an app, which must refuse one and save the other.
play_app() {
    printf 'e5\nf3\n' | "$@" >app.txt || fail "the page's app fails: $*"
    grep -q illegal app.txt && grep -q '1\. f3' game.pgn || fail "the page's app does not play: $*"
    rm game.pgn
    echo "ok: the page's app"
}
