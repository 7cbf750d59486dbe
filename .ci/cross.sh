# Building src for another system. Each has a folder in $work, for its libraries and its build.
# The caller sets the arrays cc and ar.
declare -a cc ar

# Debian's source of jansson, through lists of our own, so that the machine's stay as they are.
fetch_jansson() {
    [ ! -d "$work/jansson" ] || return 0
    local apt=$work/apt
    local own=(-o "Dir::Etc::SourceList=$apt/sources.list" -o Dir::Etc::SourceParts=-
        -o "Dir::State::Lists=$apt/lists" -o "Dir::Cache=$apt/cache" -qq)
    rm -rf "$apt" && mkdir -p "$apt/lists/partial" "$apt/cache" || return
    # shellcheck disable=SC2016
    apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) main' \
        'Release: bookworm' | sort -u >"$apt/sources.list"
    apt-get "${own[@]}" update && (cd "$apt" && apt-get "${own[@]}" source jansson) &&
        mv "$apt"/jansson-*/ "$work/jansson"
}

# describe_library SYSTEM NAME LIBS: what pkg-config is to say of it.
describe_library() {
    mkdir -p "$work/$1/pkgconfig"
    printf '%s\n' "Name: $2" "Description: $2" "Version: $(pkg-config --modversion "$2")" \
        "Cflags: -isystem $work/$1/include" "Libs: $3" >"$work/$1/pkgconfig/$2.pc"
}

# borrow_headers SYSTEM HEADER...: Debian's, which hold nothing of this machine.
borrow_headers() {
    local include=$work/$1/include
    shift
    mkdir -p "$include" && (cd /usr/include && cp -pL "$@" "$include")
}

# build_jansson SYSTEM
build_jansson() {
    local home=$work/$1
    [ ! -e "$home/pkgconfig/jansson.pc" ] || return 0
    fetch_jansson && borrow_headers "$1" jansson.h jansson_config.h && mkdir -p "$home/jansson" &&
        cd "$home/jansson" && touch jansson_private_config.h &&
        printf '%s\0' "$work"/jansson/src/*.c | xargs -0 -n 1 -P "$(nproc)" \
            "${cc[@]}" -c -w -O1 -I. -I../include -DHAVE_STDINT_H -DHAVE_UNISTD_H &&
        "${ar[@]}" rcs libjansson.a ./*.o &&
        describe_library "$1" jansson "$home/jansson/libjansson.a"
}

# cross_configure SYSTEM KERNEL CPU ENDIAN OPTION...
cross_configure() {
    local home=$work/$1
    cat >"$home/machine.ini" <<END
[binaries]
c = [$(printf "'%s', " "${cc[@]}")]
ar = [$(printf "'%s', " "${ar[@]}")]
strip = 'false'
pkgconfig = 'pkg-config'
pkg-config = 'pkg-config'
[properties]
needs_exe_wrapper = true
pkg_config_libdir = '$home/pkgconfig'
[host_machine]
system = '$2'
cpu_family = '$3'
cpu = '$3'
endian = '$4'
END
    shift 4
    configure "$home/build" --cross-file "$home/machine.ini" -Dstrict=true -Ddebug=false \
        -Dauto_features=disabled -Dstatic_features=false "$@"
}

# build_to_run SYSTEM CPU ENDIAN OPTION...: a static obx for Linux, with no library but jansson.
build_to_run() {
    (build_jansson "$1") &&
        cross_configure "$1" linux "${@:2}" -Dcurses=disabled -Dc_link_args=-static &&
        ninja -C "$work/$1/build" src/obx
}

# Debian's meson does not know zig. This one also shows that a new meson takes the project.
fetch_zig() {
    fetch_from_conda "$work/zig" zig zig=0.15.2 meson=1.12.0
}

# compile_with_zig SYSTEM KERNEL CPU: every file of src with every feature, against that system's
# C library. The other libraries are there as headers alone, so nothing is linked.
compile_with_zig() {
    export ZIG_GLOBAL_CACHE_DIR=$work/zig-cache ZIG_LOCAL_CACHE_DIR=$work/zig-cache
    PATH=$work/zig/bin:$PATH
    cc=(zig cc -target "$3-$1" -fno-sanitize=undefined) ar=(zig ar)
    borrow_headers "$1" curses.h ncurses_dll.h unctrl.h term.h jansson.h jansson_config.h zlib.h \
        zconf.h zstd.h zstd_errors.h expat.h expat_external.h png.h pngconf.h pnglibconf.h ini.h ||
        return
    for library in ncursesw jansson zlib libzstd expat libpng inih; do
        describe_library "$1" "$library" ''
    done
    cross_configure "$1" "$2" "$3" little -Doptimization=0 -D{zlib,zstd,expat,png,inih}=enabled &&
        cd "$work/$1/build" &&
        ninja -t targets all | sed -n 's/: c_COMPILER$//p' | xargs --no-run-if-empty ninja &&
        [ -e src/obx.p/cli_main.c.o ]
}
