# The linters, on all code, tests too.
# packages: clang libclang-rt-dev clang-format clang-tidy scdoc flake8 shellcheck
formatted() {
    project_files '*.[ch]' | xargs -0 clang-format --dry-run -Werror
}

# The sanitized build is the one that knows how to compile the fuzz targets.
tidy() {
    configure_sanitized &&
        project_files '*.c' | xargs -0 -n 4 -P "$(nproc)" clang-tidy --quiet -p "$work/sanitized"
}

python_is_clean() {
    project_files '*.py' | xargs -0 flake8 --max-line-length 100
}

# A job is sourced, so it is read together with what it is given.
shell_is_clean() {
    shellcheck run docs/completions/obx.bash tests/tools/*.sh &&
        shellcheck --external-sources --check-sourced .ci/run &&
        shellcheck --shell bash --exclude SC2034,SC2154 .ci/jobs/*.sh
}

check 'clang-format' formatted
check 'clang-tidy' tidy
check 'flake8' python_is_clean
check 'shellcheck' shell_is_clean
