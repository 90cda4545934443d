#!/usr/bin/env bash
# Runs the commands of the guides, each in a folder of its own with data/ and docs/examples/.
# An `sh` block must succeed. A `console` block must print what it shows, where a line of "..."
# stands for any lines. Of the other pages, only the `console` blocks run.
set -euo pipefail
top=$(cd "$(dirname "$0")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
PATH=$(dirname "$BENCHFOLIO"):$PATH
export GIT_CONFIG_GLOBAL=$scratch/gitconfig
git config --global user.name Test
git config --global user.email test@example.org

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

run_sh() {
    local printed
    printed=$(bash -eo pipefail -c "$1" 2>&1 </dev/null) || fail "$page:"$'\n'"$1$printed"
}

run_console() {
    local printed pattern
    printed=$(bash -c "$(sed -n 's/^\$ //p' <<<"$1")" 2>&1 </dev/null) || true
    pattern=$(sed -E '/^\$ /d; s/[][\\*?+@!()]/\\&/g' <<<"$1")
    pattern=${pattern//$'\n...'/*}
    pattern=${pattern/#$'...\n'/*}
    # shellcheck disable=SC2053 # The right side is meant as a pattern.
    [[ $printed == $pattern ]] || fail "$page shows"$'\n'"$1"$'\nbut it prints\n'"$printed"
}

# run_page LANGUAGES: runs those blocks of $page, in order, and counts them in $blocks.
run_page() {
    local line language='' block
    cd "$(mktemp -d -p "$scratch")"
    cp -R "$top/data" "$top/docs/examples/." .
    mkdir docs && cp -R "$top/docs/examples" docs
    blocks=0
    while IFS= read -r line; do
        if [[ $line =~ ^\`\`\`($1)$ ]]; then
            language=${BASH_REMATCH[1]} block=
        elif [[ $language && $line == '```' ]]; then
            case $language in
            sh) run_sh "$block" ;;
            console) run_console "$block" ;;
            esac
            language='' blocks=$((blocks + 1))
        elif [[ $language ]]; then
            block+=$line$'\n'
        fi
    done <"$top/$page"
}

guides=$(sed -n '/^| Guide /,/^$/ s/.*(\(docs\/[a-z-]*\.md\)).*/\1/p' "$top/README.md")
[[ $guides ]] || fail "the README lists no guides"
for path in "$top/README.md" "$top"/docs/*.md; do
    page=${path#"$top/"}
    if grep -qxF "$page" <<<"$guides"; then
        run_page 'sh|console'
        ((blocks)) || fail "$page has no commands"
    else
        run_page console
    fi
    echo "$page: $blocks blocks"
done
