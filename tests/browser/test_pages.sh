#!/bin/bash
# Pages through a built site in headless Chromium. Arguments go to node, as in
# --test-name-pattern=search.
set -euo pipefail
cd "$(dirname "$0")"

export BENCHFOLIO=${BENCHFOLIO:-$PWD/../../build/benchfolio}
CHROMIUM=${CHROMIUM:-$(command -v chromium chromium-browser google-chrome | head -n 1 || true)}
export CHROMIUM

# Skips the test, which CI may not do.
unavailable() {
    echo "The browser tests need $1." >&2
    if [ -n "${CI:-}" ]; then exit 1; fi
    exit 77
}

"$CHROMIUM" --version >/dev/null 2>&1 || unavailable "chromium on the PATH, or in \$CHROMIUM"
command -v npm >/dev/null || unavailable "npm"
[ "$(node -p 'parseInt(process.versions.node)')" -ge 18 ] || unavailable "Node.js 18 or later"

if [ ! node_modules/.package-lock.json -nt package-lock.json ]; then
    npm ci --no-audit --no-fund || unavailable "their npm packages"
fi
exec node --test-reporter=spec "$@" pages.test.js
