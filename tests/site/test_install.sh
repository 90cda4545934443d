#!/usr/bin/env bash
# Installs and packages the build, and runs every command of both copies. The checkout cannot be
# deleted meanwhile, so a trace shows that they touch no file of it.
set -euo pipefail
top=$(cd "$(dirname "$0")/../.." && pwd -P)
build=$(cd "$(dirname "$BENCHFOLIO")" && pwd -P)
if ! command -v dpkg-deb || ! strace -o /dev/null true; then
    echo "# SKIP installing: it needs Debian's packaging tools and a working strace"
    exit 77
fi
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
unset BENCHFOLIO_RESOURCES OLDPWD

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# prints TEXT COMMAND...: the installed program succeeds, and prints that text.
prints() {
    echo "$2" >>commands
    strace -f --seccomp-bpf -e trace=%file -s 4096 -A -o trace ./linked "${@:2}" >output 2>&1 ||
        fail "$prefix: ${*:2}: $(<output)"
    grep -qF -- "$1" output || fail "$prefix: ${*:2} does not print $1: $(head output)"
}

# completes ANSWER WORD...: the last of the words is completed so.
completes() {
    COMP_WORDS=(./linked "${@:2}") COMP_CWORD=$(($# - 1))
    _benchfolio ./linked "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}" || true # as a shell without -e
    [[ ${COMPREPLY[*]} == "$1" ]] || fail "completed ${*:2} as ${COMPREPLY[*]}"
}

cp "$top/data/linux-66-epyc-xeon.txt" results.txt
cp "$top/docs/examples/nights.csv" .
cmake --install "$build" --prefix "$scratch/prefix" >/dev/null
cpack --config "$build/CPackConfig.cmake" -B "$scratch/packed" >/dev/null
mv packed/benchfolio_*.deb package.deb
mv prefix "moved prefix"
dpkg-deb --extract package.deb unpacked

for prefix in "moved prefix" unpacked/usr; do
    rm -rf site figures online linked commands trace
    ln -s "$prefix/bin/benchfolio" linked
    prints site build results.txt -o site
    grep -q '73,638' site/results/all.html || fail "$prefix: no value of PostgreSQL"
    [[ $(pdffonts site/results/results.pdf) == *Inter* ]] || fail "$prefix: no Inter in the PDF"
    prints figures figures results.txt -o figures --format png --chart overall_headline
    [[ $(file figures/overall_headline.png) == *PNG* ]] || fail "$prefix: no figure"
    prints variant inspect results.txt
    prints 73,638 compare results.txt
    prints 2024-06-20 history nights.csv
    prints '[noisy]' check results.txt
    prints ,73638, export results.txt --to csv
    prints '{{< ' draft results.txt
    prints Published publish site --rsync online
    cmp site/index.html online/index.html
    diff <(sort commands) <(./linked --help | sed -nE 's/^  ([a-z]+)  .*/\1/p' | sort) ||
        fail "not every command was run"
    grep -qF "$prefix/" trace || fail "$prefix: the trace lacks the installed files"
    ! grep -F -e "\"$top/" -e "\"$build/" trace || fail "$prefix uses the checkout"

    [[ -z $(find "$prefix" -type l) ]] || fail "$prefix holds links"
    [[ -n $(find "$prefix" -name 'Inter-LICENSE*') ]] || fail "$prefix: no licence for Inter"
    man --warnings -l "$prefix/share/man/man1/benchfolio.1" >manual 2>faults
    [[ ! -s faults ]] || fail "$prefix: the man page has faults: $(<faults)"
    grep -qF -- '--paper a4|letter' manual || fail "$prefix: the man page lacks the options"

    # shellcheck source=scripts/completion.bash
    source "$prefix/share/bash-completion/completions/benchfolio"
    completes figures fig
    completes '--base-url --baseline' build --ba
    completes noisy check --disable noi
    completes 'note warning error' check --fail-on ''
    completes worse,missing compare --fail-on worse,m
    completes lower history --direction l
    completes '' compare --baseline ''
done

# The package of every library that the program needs is among its dependencies.
depends=" $(dpkg-deb --field package.deb Depends | tr , ' ') "
mapfile -t libraries < <(objdump -p unpacked/usr/bin/benchfolio | awk '$1 == "NEEDED" { print $2 }')
dpkg-query --search "${libraries[@]/#/*/}" >owners
for library in "${libraries[@]}"; do
    awk -F '[:/]' -v name="$library" -v depends="$depends" \
        '$NF == name && index(depends, " " $1 " ") { found = 1 } END { exit !found }' owners ||
        fail "$library is in none of:$depends"
done
