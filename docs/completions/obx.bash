# shellcheck shell=bash
_obx() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    local commands='play resume check solve replay render gen convert help' options words=
    local map='--solid-layer --wall --floor --start' choices=
    case ${COMP_WORDS[1]} in
    resume) options='--list --ascii' ;;
    check)
        options='--format --strict --errors-only --max-errors --fix --quiet --solid-layer'
        options+=' --explain --stdin-name'
        ;;
    solve) options='--max-states --check' words=$(obx help maps) ;;
    replay) options='--watch --update --force --cast --theme --colours --tap --ascii' ;;
    render) options="--png $map" words=$(obx help maps) ;;
    gen) options='--style --size --seed --output' ;;
    convert) options="--chunk --force $map" words=$(obx help maps) ;;
    help) words="$commands maps quests things" ;;
    *)
        options="--seed --rules --hero --hour --daily --walk --endless --live --level --at --record --ascii $map"
        words=$(obx help maps)
        ;;
    esac
    case $previous in
    --format) choices='text short github json' ;;
    --style) choices='rooms cave maze' ;;
    --theme) choices='dark light colour-blind mono' ;;
    --colours) choices='24-bit 256 16 8 none' ;;
    --rules) choices='1 2' ;;
    --hero) choices='ringer chandler ropewalker' ;;
    --hour) choices='0 1 2 3 4 5 6 7 8' ;;
    esac
    if [[ -n $choices ]]; then
        words=$choices
    elif [[ $current == -* ]]; then
        words="$options --help"
    elif ((COMP_CWORD == 1)); then
        words="$commands $words"
    fi
    mapfile -t COMPREPLY < <(
        compgen -W "$words" -- "$current"
        [[ -n $choices ]] || compgen -f -- "$current"
    )
}
complete -o filenames -F _obx obx
