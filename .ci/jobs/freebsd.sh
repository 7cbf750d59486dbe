# src compiles for FreeBSD, with -Werror.
# in the background
prepare 'zig is installed' fetch_zig &&
    check 'src compiles for FreeBSD' compile_with_zig freebsd freebsd x86_64
