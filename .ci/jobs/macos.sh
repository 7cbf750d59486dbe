# src compiles for macOS on Apple silicon, with -Werror.
# in the background
prepare 'zig is installed' fetch_zig &&
    check 'src compiles for macOS' compile_with_zig macos darwin aarch64
