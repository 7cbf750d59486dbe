# The builds that several jobs share.

# configure BUILD OPTION...: a warning fails it, such as one for a feature newer than meson_version.
configure() {
    local build=$1 again=()
    shift
    [ ! -e "$build/build.ninja" ] || again=(--reconfigure)
    meson setup "${again[@]}" --fatal-meson-warnings "$build" "$@"
}

# What ./run builds, but with every feature required, -Werror on src and, for speed, no debug data.
configure_plain() {
    configure build -Dstrict=true -Dauto_features=enabled -Ddebug=false
}

# install_plain FOLDER: stages that build.
install_plain() {
    rm -rf "$1" && configure_plain && meson install -C build --destdir "$1"
}

# The fuzzers share this build. Counting edges costs the tests little; tracing comparisons would not.
configure_sanitized() {
    CC=clang configure "$work/sanitized" -Dauto_features=enabled -Dfuzz=true -Doptimization=1 \
        -Db_sanitize=address,undefined -Db_lundef=false -Ddebug=false \
        -Dc_args='-gline-tables-only -fno-sanitize-recover=all -fsanitize=fuzzer-no-link
                  -fno-sanitize-coverage=trace-cmp,stack-depth'
}

# replays_recordings OBX...: recordings hold hashes, and the test scripts states and screens.
replays_recordings() {
    "$@" replay "$PWD/tests/recordings" "$PWD/tests/scripts"
}

# replays_traces OBX...
replays_traces() {
    python3 tests/tools/check_traces.py tests/traces "$@"
}

# fetch_from_conda FOLDER WHAT PACKAGE...: once. WHAT is the program that Debian lacks.
fetch_from_conda() {
    local prefix=$1 what=$2
    shift 2
    [ ! -e "$prefix/complete" ] || return 0
    if ! command -v micromamba >/dev/null; then
        echo "micromamba is not on PATH. Install it: it fetches $what, which Debian 12 lacks."
        return 1
    fi
    rm -rf "$prefix"
    micromamba create --quiet --yes --prefix "$prefix" --override-channels -c conda-forge "$@" &&
        touch "$prefix/complete"
}
