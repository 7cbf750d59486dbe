# libobx as it is installed, and the Python package as pip installs it.
# packages: scdoc git ccache g++
api=$work/api

# The example is built as C and, for the header's sake, read as C++.
example_plays() {
    local prefix=$api/stage/usr/local flags
    install_plain "$api/stage" || return
    PKG_CONFIG_PATH=$(dirname "$(find "$prefix" -name obx.pc)")
    export PKG_CONFIG_PATH
    ask() {
        pkg-config --define-variable=prefix="$prefix" "$@" obx
    }
    read -ra flags < <(ask --cflags --libs)
    cc -std=c99 -Wall -Wextra -Wpedantic -Werror docs/example.c "${flags[@]}" -o "$api/shared" &&
        c++ -fsyntax-only -Wpedantic -Werror -x c++ "$prefix/include/obx.h" || return
    read -ra flags < <(ask --static --cflags --libs | sed 's/-lobx/-l:libobx.a/')
    cc docs/example.c "${flags[@]}" -o "$api/static" &&
        readelf -d "$api/shared" | grep 'libobx[.]so[.]0]' &&
        LD_LIBRARY_PATH=$(ask --variable=libdir) "$api/shared" >"$api/shared.replay" &&
        "$api/static" | cmp - "$api/shared.replay" &&
        grep '^# ended' "$api/shared.replay" && build/src/obx replay "$api/shared.replay"
}

fetch_python() {
    fetch_from_conda "$api/python" Gymnasium --no-pyc python=3.10 gymnasium=1.3 meson-python pip \
        mypy pytest
}

# pip_installs SOURCE. The cache lets the second install, from another folder, compile nothing.
pip_installs() {
    export PATH=$api/python/bin:$PATH CCACHE_DIR=$api/ccache CCACHE_BASEDIR=/ CCACHE_DEPEND=1
    pip install --no-build-isolation --no-deps --force-reinstall --no-cache-dir \
        -Csetup-args=-Doptimization=0 "$1" && cd / && python -c 'import obx; obx.Game().reset(1)'
}

package_is_typed() {
    "$api/python/bin/mypy" --strict --cache-dir "$api/mypy" src/api/python/obx docs/learn.py
}

mkdir -p "$api"
check 'the example plays against the installed libobx, shared and static' example_plays
if prepare 'Gymnasium is installed' fetch_python; then
    check 'pip installs the last commit from a git URL' pip_installs "git+file://$PWD"
    check 'pip installs the package' pip_installs . &&
        check "the package's tests, with check_env" env OBX="$PWD/build/src/obx" \
            OPENBLAS_NUM_THREADS=1 "$api/python/bin/pytest" -q -p no:cacheprovider tests/api
    check 'mypy --strict on the package' package_is_typed
fi
