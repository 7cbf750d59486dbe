# The same games with another C library, unoptimised, and with no curses.
# in the background
# packages: musl-tools dpkg-dev
build_for_musl() {
    cc=(musl-gcc) ar=(ar)
    build_to_run musl "$(uname -m)" little -Doptimization=0
}

refuses_to_play() {
    local said
    said=$(XDG_STATE_HOME=$work/musl/state "$1" play 2>&1)
    [ $? = 2 ] && grep 'built without ncurses' <<<"$said" && [ ! -e "$work/musl/state" ]
}

if check 'src builds for musl' build_for_musl; then
    check 'the traces replay on musl' replays_traces "$work/musl/build/src/obx"
    check 'the recordings replay on musl' replays_recordings "$work/musl/build/src/obx"
    check 'without curses, play says so' refuses_to_play "$work/musl/build/src/obx"
fi
