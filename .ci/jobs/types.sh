# The type checks, on the source alone. The build is the one that the tests use.
# packages: scdoc mypy
compiles_strictly() {
    configure_plain && ninja -C build src/obx
}

# What needs Gymnasium is left to api.sh.
python_is_typed() {
    project_files '*.py' ':!tests' ':!src/api/python' ':!docs/learn.py' |
        xargs -0 mypy --strict --cache-dir "$work/mypy"
}

check 'src builds with -Werror' compiles_strictly
check 'mypy --strict' python_is_typed
