# shellcheck shell=bash
_obx() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    local commands='play resume check replay render gen convert help' options words=
    case ${COMP_WORDS[1]} in
    resume) options='--list --ascii' ;;
    check) options='--format --strict --errors-only --max-errors --fix --quiet --solid-layer' ;;
    replay) options='--watch --update --force --cast --ascii' ;;
    render) options='--png --solid-layer' words=$(obx help maps) ;;
    gen) options='--style --size --seed --output' ;;
    convert) options='--chunk --force --solid-layer' words=$(obx help maps) ;;
    help) words="$commands maps" ;;
    *) options='--seed --rules --hero --hour --daily --walk --endless --record --ascii --solid-layer' words=$(obx help maps) ;;
    esac
    if [[ $previous == --format ]]; then
        words='text json'
    elif [[ $previous == --style ]]; then
        words='rooms cave maze'
    elif [[ $current == -* ]]; then
        words="$options --help"
    elif ((COMP_CWORD == 1)); then
        words="$commands $words"
    fi
    mapfile -t COMPREPLY < <(
        compgen -W "$words" -- "$current"
        [[ $previous == --format || $previous == --style ]] || compgen -f -- "$current"
    )
}
complete -o filenames -F _obx obx
