# shellcheck shell=bash
# Bash completion for benchfolio. Commands, options and rules come from the program itself.

_benchfolio() {
    local program=$1 current=$2 previous=$3 command=${COMP_WORDS[1]} words
    if ((COMP_CWORD == 1)); then
        words="--help --version $("$program" --help | sed -nE 's/^  ([a-z]+)  .*/\1/p')"
    else
        case "$command $previous" in
        'build --format') words='html pdf html,pdf' ;;
        'figures --format') words='svg png pdf svg,png,pdf' ;;
        'inspect --format') words='text json' ;;
        'compare --format') words='text markdown json' ;;
        'check --format') words='text json sarif' ;;
        *' --to') words='csv json xml' ;;
        *' --paper') words='a4 letter' ;;
        *' --theme') words='light dark print' ;;
        *' --preset') words='16:9 square' ;;
        *' --direction') words='higher lower' ;;
        *' --fail-on') words='note warning error' ;;
        *' --disable')
            words=$("$program" check --list-rules | sed -nE 's/^([a-z-]+) .*/\1/p')
            ;;
        *)
            [[ $current == -* ]] || return 0
            words=$("$program" "$command" --help 2>/dev/null |
                sed -nE 's/^  (-., |    )(--[a-z-]+).*/\2/p')
            ;;
        esac
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -o default -F _benchfolio benchfolio
