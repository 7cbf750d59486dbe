# The same games on a big-endian 32-bit processor.
# in the background
# packages: gcc-mips-linux-gnu libc6-dev-mips-cross qemu-user dpkg-dev
build_for_mips() {
    cc=(mips-linux-gnu-gcc) ar=(mips-linux-gnu-ar)
    build_to_run mips mips big -Doptimization=1
}

if check 'src builds for MIPS' build_for_mips; then
    check 'the traces replay on MIPS' replays_traces qemu-mips "$work/mips/build/src/obx"
    check 'the recordings replay on MIPS' replays_recordings qemu-mips "$work/mips/build/src/obx"
fi
