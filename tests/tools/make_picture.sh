#!/bin/sh
# Draws docs/screen.png from a moment of a recording. Usage: tests/tools/make_picture.sh [OBX]
set -eu
root=$(dirname "$0")/../..
obx=${1:-$root/build/src/obx}
recording=$root/tests/recordings/rules-2/win-ringer.replay
lines=584
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
head -n $lines "$recording" >"$work/moment.replay"
"$obx" replay --cast "$work/moment.cast" --colours 24-bit "$work/moment.replay"
"$root/tests/tools/screenshot.py" "$work/moment.cast" "$root/docs/screen.png"
