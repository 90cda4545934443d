# shellcheck shell=bash
# Bash completion for benchfolio. Commands, options, values and rules come from the program itself.

_benchfolio() {
    local program=$1 current=$2 previous=$3 help words
    help=$("$program" "${COMP_WORDS[1]}" --help 2>/dev/null)
    if ((COMP_CWORD == 1)); then
        words="--help --version $("$program" --help | sed -nE 's/^  ([a-z]+)  .*/\1/p')"
    elif [[ $previous == --disable ]]; then
        words=$("$program" check --list-rules | sed -nE 's/^([a-z-]+) .*/\1/p')
    elif [[ $help =~ \ \ "$previous"\ (\[GLOB=\])?([a-z0-9:]+([|,][a-z]+)+) ]]; then
        words=${BASH_REMATCH[2]//[|,]/ }
        # A list goes on after its last comma.
        [[ ${BASH_REMATCH[2]} == *,* && $current == *,* ]] &&
            words=$(compgen -W "$words" -P "${current%,*},")
    elif [[ $current == -* ]]; then
        words=$(sed -nE 's/^  (-., |    )(--[a-z-]+).*/\2/p' <<<"$help")
    fi
    mapfile -t COMPREPLY < <(compgen -W "${words-}" -- "$current")
}

complete -o default -F _benchfolio benchfolio
