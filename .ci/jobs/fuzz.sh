# Each target of tests/fuzz, for a fixed number of inputs from a fixed seed.
# packages: clang libclang-rt-dev scdoc

# The project's files that a target starts from. By default, those that end in its name.
fuzz_seeds() {
    case $1 in
    script) project_files 'tests/scripts/*.replay' ;;
    tilemap) project_files '*.tmj' 'maps/*.json' ;;
    *) project_files "*.$1" ;;
    esac
}

# An input that fails is left in build-ci.
fuzzes() {
    local seeds longest=4096
    # A seed that is cut short is no JSON, and reaches nothing.
    [ "$1" != tilemap ] || longest=16384
    seeds=$(fuzz_seeds "$1" | sort -z | tr '\0' ,)
    ninja -C "$work/sanitized" "tests/fuzz_$1" &&
        "$work/sanitized/tests/fuzz_$1" -seed=1 -runs=3000 -max_len=$longest -timeout=60 \
            "-seed_inputs=${seeds%,}" "-artifact_prefix=$work/fuzz_$1-"
}

if prepare 'the sanitized build is configured' configure_sanitized; then
    for target in tests/fuzz/fuzz_*.c; do
        target=$(basename "$target" .c)
        check "$target" fuzzes "${target#fuzz_}"
    done
fi
