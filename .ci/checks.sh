# Running checks and counting them.
work=$PWD/build-ci
samples=$PWD/../shared/samples
mkdir -p "$work"
lane=foreground
passed=0
failed=0
skipped=0

logged() {
    ("$@") >"$work/$lane.log" 2>&1 </dev/null
}

# Its output is shown only if it fails.
attempt() {
    local name=$1 TIMEFORMAT='%0Rs; CPU %0Us + %0Ss'
    shift
    if { time logged "$@"; } 2>"$work/$lane.time"; then
        echo "ok      $name ($(<"$work/$lane.time"))"
    else
        grep -vE '^\[[0-9]+/[0-9]+\] |^[0-9]+ warnings? generated' "$work/$lane.log" | tail -n 200
        echo "FAILED  $name ($(<"$work/$lane.time"))"
        return 1
    fi
}

# prepare NAME COMMAND...: a step that checks need. It can fail, but is no pass.
prepare() {
    attempt "$@" && return
    failed=$((failed + 1))
    return 1
}

# check NAME COMMAND...
check() {
    prepare "$@" && passed=$((passed + 1))
}

# suite NAME BUILD COMMAND...: a run of `meson test`, which counts as its cases.
suite() {
    local name=$1 log=$2/meson-logs/testlog.json status=0 counts good bad left_out
    shift 2
    rm -f "$log"
    attempt "$name" "$@" || status=1
    counts=$(python3 .ci/count_cases.py "$log") || counts='0 1 0'
    read -r good bad left_out <<<"$counts"
    if [ "$left_out" -gt 0 ] && [ -d "$samples" ]; then
        echo "FAILED  $name: $left_out skipped, though the samples are present"
        bad=$((bad + left_out))
        left_out=0
    fi
    passed=$((passed + good))
    failed=$((failed + (bad > status ? bad : status)))
    skipped=$((skipped + left_out))
}

summarize() {
    local rest=
    [ "$skipped" = 0 ] || rest=", $skipped skipped"
    echo "That took ${SECONDS}s."
    echo "$passed passed, $failed failed$rest"
    [ "$failed" = 0 ] && [ "$passed" -gt 0 ]
}

# The project's files that match, whether committed yet or not, each ended by a NUL.
project_files() {
    git ls-files -z --cached --others --exclude-standard -- "$@" |
        while IFS= read -rd '' file; do
            [ ! -e "$file" ] || printf '%s\0' "$file"
        done
}
