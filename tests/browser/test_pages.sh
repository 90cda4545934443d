#!/bin/bash
# Pages through a built site in headless Chromium, and briefly in Firefox. Arguments go to node, as in
# --test-name-pattern=search.
set -euo pipefail
cd "$(dirname "$0")"

export BENCHFOLIO=${BENCHFOLIO:-$PWD/../../build/benchfolio}
# The headless shell has no window to draw, so it is the cheapest.
CHROMIUM=${CHROMIUM:-$(command -v chromium-headless-shell chromium chromium-browser google-chrome | head -n 1 || true)}
FIREFOX=${FIREFOX:-$(command -v firefox-esr firefox | head -n 1 || true)}
export CHROMIUM FIREFOX

# Skips the test, which CI may not do.
unavailable() {
    echo "The browser tests need $1." >&2
    if [ -n "${CI:-}" ]; then exit 1; fi
    exit 77
}

"$CHROMIUM" --version >/dev/null 2>&1 || unavailable "chromium on the PATH, or in \$CHROMIUM"
"$FIREFOX" --version >/dev/null 2>&1 || unavailable "firefox on the PATH, or in \$FIREFOX"
command -v npm >/dev/null || unavailable "npm"
[ "$(node -p 'parseInt(process.versions.node)')" -ge 18 ] || unavailable "Node.js 18 or later"

if [ ! node_modules/.package-lock.json -nt package-lock.json ]; then
    npm ci --no-audit --no-fund || unavailable "their npm packages"
fi
for file in *.test.js; do
    node --test-reporter=spec "$@" "$file"
done
