#!/usr/bin/env bash
# Follows old links in Chromium, which runs the scripts that the C tests only read.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

browser=("${CHROMIUM:-chromium-headless-shell}" --headless --disable-gpu --disable-quic --no-first-run
    --disable-background-networking --disable-component-update --disable-sync
    "--user-data-dir=$scratch/profile" --virtual-time-budget=5000 --dump-dom)
((EUID)) || browser+=(--no-sandbox)

# expect LINK HEADING: the link ends on the page with this heading.
expect() {
    local page
    page=$("${browser[@]}" "file://$scratch/out/$1" 2>/dev/null)
    [[ $page == *"<title>$2 · "* ]] || {
        echo "FAILED: $1 does not lead to $2: ${page:0:600}" >&2
        exit 1
    }
}

mkdir data
printf 'test,run,value,unit\nSort,old,10,s\nSort,new,8,s\nHash,old,5,s\nHash,new,4,s\n' >data/a.csv
printf '# Start\n# Tests\n{{< chart sort >}}\n\n{{< chart hash >}}\n' >data/a.md
"$BENCHFOLIO" build --format html --quiet
printf '# Start\n# Tests\n{{< chart sort >}}\n# Hashing\n{{< chart hash >}}\n' >data/a.md
"$BENCHFOLIO" build --format html --quiet
expect 'a/tests.html#sort' Tests
expect 'a/tests.html#hash' Hashing

rm data/a.md
printf -- '---\ndata: a.csv\n---\n# Start\n# Sorting\n{{< chart sort >}}\n# Rest\n{{< chart hash >}}\n' >'data/b #1.md'
"$BENCHFOLIO" build --format html --quiet
expect 'a/hashing.html' Rest
expect 'a/tests.html#sort' Sorting
expect 'a/tests.html#hash' Rest
