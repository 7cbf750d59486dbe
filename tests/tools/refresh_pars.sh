#!/bin/sh
# Sets the par of each shipped quest that has one to the turns of the solver's win.
# Usage: tests/tools/refresh_pars.sh [OBX]
set -eu
root=$(dirname "$0")/../..
obx=${1:-$root/build/src/obx}
status=0
for quest in "$root"/maps/quests/*.quest; do
    grep -q '^par ' "$quest" || continue
    turns=$("$obx" solve "$quest" | sed -n '1s/^# the shortest win takes \([0-9]*\) .*/\1/p')
    if [ -n "$turns" ]; then
        text=$(sed "s/^par .*/par $turns/" "$quest")
        printf '%s\n' "$text" >"$quest"
    else
        echo "$quest: no win is proved the shortest, so the room needs mending" >&2
        status=1
    fi
done
exit $status
