# The tests again, but for the slow ones, under AddressSanitizer and UndefinedBehaviorSanitizer.
# packages: clang libclang-rt-dev scdoc asciinema tiled vim-nox perl nodejs
prepare 'the sanitized build is configured' configure_sanitized &&
    suite 'the tests under ASan and UBSan' "$work/sanitized" \
        meson test -C "$work/sanitized" --print-errorlogs --no-suite slow
