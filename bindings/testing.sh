# Sourced by bindings/test and .ci/platforms, which set $root.

fail() { echo "error: $*" >&2 && exit 1; }

# publish FOLDER makes a released repository there, from the files as they are now, and prints its version.
publish() {
    git init -q -b main "$1"
    (cd "$root" && git ls-files -z --cached --others --exclude-standard | tar -c --null --ignore-failed-read -T -) | tar -C "$1" -x
    git -C "$1" config user.name test
    git -C "$1" config user.email test
    git -C "$1" add -A
    git -C "$1" commit -qm test
    # The suffix tells Go that this is a git repository, so that it asks no server.
    "$1/bindings/stamp" example.invalid/libchess.git
}

# same_scenario COMMAND... fails unless the command prints what C did, which is in the file $scenario.
same_scenario() {
    "$@" >"$scenario.other" || fail "the scenario fails: $*"
    diff "$scenario" "$scenario.other" || fail "the scenario differs from C's: $*"
    echo "ok: the same scenario as C"
}
