# What a user installs works away from the source, and a release archive is enough to build it.
# packages: git clang scdoc man-db zsh fish
plays_from_elsewhere() {
    (cd / && "$1" render vale | grep S) && replays_recordings "$1"
}

# Staged in another folder than its prefix, so this also shows that a prefix can be moved.
installs() {
    install_plain "$work/stage" && plays_from_elsewhere "$work/stage/usr/local/bin/obx"
}

manual_and_completions_work() {
    local share=$work/stage/usr/local/share PATH=$work/stage/usr/local/bin:$PATH
    # shellcheck disable=SC2016
    man -l "$share/man/man6/obx.6" | grep 'obx check' &&
        bash -c '. "$0"; COMP_WORDS=(obx check --str) COMP_CWORD=2; _obx; echo "${COMPREPLY[@]}"' \
            "$share/bash-completion/completions/obx" | grep -x -- --strict &&
        fish -c "source $share/fish/vendor_completions.d/obx.fish; complete -C 'obx play nau'" |
        grep nautilus &&
        zsh -n "$share/zsh/site-functions/_obx"
}

# The archive holds the last commit. It is built by clang, with only the required libraries.
archive_installs() {
    local home=$work/archive
    rm -rf "$home" build/meson-dist && mkdir -p "$home/source" &&
        meson dist -C build --no-tests --allow-dirty --formats gztar &&
        tar -xf build/meson-dist/obx-*.tar.gz -C "$home/source" --strip-components 1 &&
        CC=clang configure "$home/build" "$home/source" --prefix "$home/prefix" -Dstrict=true \
            -Dauto_features=disabled -Doptimization=0 -Ddebug=false &&
        meson install -C "$home/build" && rm -rf "$home/source" "$home/build" &&
        plays_from_elsewhere "$home/prefix/bin/obx"
}

if check 'it installs, and plays from another folder' installs; then
    check 'its manual page and completions work' manual_and_completions_work
    check 'a release archive builds, installs and plays' archive_installs
fi
