# What a user installs works away from the source, and a release archive is whole.
# packages: scdoc man-db zsh fish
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

# The archive holds the last commit. Configuring fails if a file is missing, or if git is needed.
archive_configures() {
    local home
    home=$(mktemp -d) || return
    # shellcheck disable=SC2064
    trap "rm -rf '$home'" EXIT
    rm -rf build/meson-dist && meson dist -C build --no-tests --allow-dirty --formats gztar &&
        tar -xf build/meson-dist/obx-*.tar.gz -C "$home" --strip-components 1 &&
        configure "$home/build" "$home" -Dauto_features=disabled
}

# With the README's options. It reads the commands and runs none.
installing_compiles_no_test() {
    configure "$work/no-tests" -Dtests=disabled &&
        ninja -C "$work/no-tests" -t commands all >"$work/no-tests/commands" &&
        grep -q ' -o src/' "$work/no-tests/commands" && ! grep ' -o tests/' "$work/no-tests/commands"
}

check 'installing compiles no test' installing_compiles_no_test
if check 'it installs, and plays from another folder' installs; then
    check 'its manual page and completions work' manual_and_completions_work
    check 'a release archive configures' archive_configures
fi
