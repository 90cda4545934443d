#!/usr/bin/env bash
# Every link of the manual leads to a file and a heading, and the README lists every page.
set -euo pipefail
cd "$(dirname "$0")/../.."
status=0

fault() {
    echo "FAILED: $*" >&2
    status=1
}

prose() {
    awk '/^```/ { fenced = !fenced; next } !fenced' "$1"
}

for page in README.md data/README.md docs/*.md; do
    [[ $page != docs/* ]] || grep -qF "($page)" README.md || fault "the README lacks $page"
    # shellcheck disable=SC2016 # The backquotes are Markdown's.
    for link in $(prose "$page" | sed 's/`[^`]*`//g' | grep -oP '\]\(\K(?!https?:)[^)]+'); do
        target=$(dirname "$page")/${link%%#*}
        [[ $link != '#'* ]] || target=$page
        if [[ ! -e $target ]]; then
            fault "$page links to $link, which is missing"
        elif [[ $link == *'#'* ]]; then
            anchors=$(prose "$target" | sed -nE '/^#+ / { s///; s/[^[:alnum:] -]//g; s/ /-/g; p }')
            grep -qixF -- "${link#*#}" <<<"$anchors" || fault "$page links to $link: no such heading"
        fi
    done
done
exit $status
