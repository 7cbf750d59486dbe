# What ./run says where there is no apt. The other package managers are stand-ins that do nothing.

# first_run MANAGER LIBRARIES COMMAND...: with only those commands, and pkg-config's files of those
# libraries. The copy of ./run has no project to build, and meson does nothing but fail.
first_run() {
    local home=$work/first-run manager=$1 libraries=$2 name
    shift 2
    rm -rf "$home" && mkdir -p "$home/bin" "$home/pc" "$home/opt/ncurses/lib/pkgconfig" &&
        cp run "$home" || return
    for name in dirname "$@"; do
        ln -s "$(command -v "$name")" "$home/bin"
    done
    ln -s /bin/false "$home/bin/meson"
    printf '#!/bin/sh\necho "%s"\n' "$home" >"$home/bin/$manager" && chmod +x "$home/bin/$manager"
    for name in $libraries; do
        printf 'Name: a\nDescription: a\nVersion: %s\n' "${name#*=}" >"$home/${name%=*}.pc"
    done
    PATH=$home/bin PKG_CONFIG_LIBDIR=$home/pc "$home/run" 2>&1
}

says() {
    local said
    said=$(first_run "${@:2}")
    echo "$said"
    grep -qx -- ".*$1" <<<"$said"
}

names_packages() {
    local tools=(cc ninja pkg-config) keg=opt/ncurses/lib/pkgconfig/ncursesw
    says 'First: brew install ninja pkgconf ncurses jansson zlib zstd expat libpng inih' brew '' &&
        says 'First: brew install ncurses zlib .*' brew 'pc/ncursesw=6.0 pc/jansson=2' "${tools[@]}" &&
        says 'Building obx...' brew "pc/ncursesw=6.0 $keg=6.5 pc/jansson=2" "${tools[@]}" &&
        says 'First: sudo dnf install jansson-devel zlib-devel .*' dnf pc/ncursesw=6.4 "${tools[@]}" &&
        says 'left out.* sudo pacman -S --needed zlib zstd expat libpng libinih' pacman \
            'pc/ncursesw=6.4 pc/jansson=2' "${tools[@]}" &&
        says 'First: install the development packages of ncursesw jansson .*' other '' "${tools[@]}"
}

check './run names the packages of other systems' names_packages
