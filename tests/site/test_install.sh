#!/usr/bin/env bash
# Installs and packages a clone of the last commit, deletes the clone, and uses both copies.
set -euo pipefail
top=$(cd "$(dirname "$0")/../.." && pwd)
if ! git -C "$top" rev-parse --verify --quiet HEAD >/dev/null || ! command -v dpkg-deb; then
    echo "# SKIP installing: it needs a git checkout and Debian's packaging tools"
    exit 77
fi
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
unset BENCHFOLIO_RESOURCES

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

git clone --quiet "file://$top" clone
cp clone/data/linux-66-epyc-xeon.txt results.txt
cmake -S clone -B clone/build -DBF_TESTS=OFF >/dev/null
cmake --build clone/build --parallel 2 >/dev/null
cmake --install clone/build --prefix "$scratch/prefix" >/dev/null
cpack --config clone/build/CPackConfig.cmake >/dev/null
mv clone/build/benchfolio_*.deb package.deb
rm -rf clone
mv prefix "moved prefix"
dpkg-deb --extract package.deb unpacked

for prefix in "moved prefix" unpacked/usr; do
    rm -rf site linked
    ln -s "$prefix/bin/benchfolio" linked
    ./linked build results.txt -o site
    grep -q '73,638' site/results/databases.html || fail "$prefix: no chart of PostgreSQL"
    [[ $(pdffonts site/results/results.pdf) == *Inter* ]] || fail "$prefix: no Inter in the PDF"
    [[ -z $(find "$prefix" -type l) ]] || fail "$prefix holds links"
    [[ -n $(find "$prefix" -name 'Inter-LICENSE*') ]] || fail "$prefix: no licence for Inter"
    [[ -z $(man --warnings -l "$prefix/share/man/man1/benchfolio.1" 2>&1 >/dev/null) ]] ||
        fail "$prefix: the man page has faults"

    # shellcheck source=scripts/completion.bash
    source "$prefix/share/bash-completion/completions/benchfolio"
    COMP_WORDS=(./linked fig) COMP_CWORD=1 && _benchfolio ./linked fig ./linked
    [[ ${COMPREPLY[*]} == figures ]] || fail "completed a command as ${COMPREPLY[*]}"
    COMP_WORDS=(./linked build --ba) COMP_CWORD=2 && _benchfolio ./linked --ba build
    [[ ${COMPREPLY[*]} == "--base-url --baseline" ]] || fail "completed as ${COMPREPLY[*]}"
    COMP_WORDS=(./linked check --disable noi) COMP_CWORD=3 && _benchfolio ./linked noi --disable
    [[ ${COMPREPLY[*]} == noisy ]] || fail "completed a rule as ${COMPREPLY[*]}"
done

# The package of every library that the program needs is among its dependencies.
depends=" $(dpkg-deb --field package.deb Depends | tr , ' ') "
for library in $(objdump -p unpacked/usr/bin/benchfolio | awk '$1 == "NEEDED" { print $2 }'); do
    found=
    for package in $(dpkg-query --search "*/$library" | cut -d: -f1); do
        [[ $depends == *" $package "* ]] && found=yes
    done
    [[ $found ]] || fail "$library is in none of:$depends"
done
