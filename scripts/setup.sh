# shellcheck shell=bash
# The set-up that the other scripts share. Source it; it changes to the top of the checkout.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit

# shellcheck disable=SC2034
{
    build_packages=(gcc libc6-dev make cmake pkg-config libglib2.0-dev libcairo2-dev
        libpango1.0-dev libfontconfig-dev libharfbuzz-dev libxml2-dev libjansson-dev libyaml-dev
        libcsv-dev libcmark-gfm-dev libcmark-gfm-extensions-dev libpng-dev libjpeg-dev zlib1g-dev
        libxxhash-dev libicu-dev librsvg2-dev fonts-inter fonts-jetbrains-mono)
    test_packages=(qpdf poppler-utils librsvg2-bin libxml2-utils git rsync nginx nodejs npm chromium firefox-esr dpkg-dev
        file strace man-db bash-completion fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji
        fonts-dejavu-core)
    lint_packages=(clang-format clang-tidy shellcheck pyflakes3 mypy nodejs npm)
    fuzz_packages=(clang libclang-rt-dev)
}

# Some programs are as good from elsewhere, and their packages would conflict with such a copy.
is_installed() {
    case $1 in
    nodejs) command -v node >/dev/null && return ;;
    npm | chromium | cmake) command -v "$1" >/dev/null && return ;;
    esac
    [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$1" 2>/dev/null) == installed ]]
}

install_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "This is not Debian or Ubuntu. If a step fails, install your system's packages for:"
        echo "  $*"
        return
    fi
    local package missing=() as_root=()
    for package; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing: ${missing[*]}"
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# configure FOLDER [CMAKE OPTION...]
configure() {
    cmake -S . -B "$1" --log-level=WARNING -DCMAKE_RULE_MESSAGES=OFF -DCMAKE_TARGET_MESSAGES=OFF \
        "${@:2}" >/dev/null
}

# compile FOLDER [TARGET]
compile() {
    echo "Building in $1 ..."
    cmake --build "$1" --parallel "$(getconf _NPROCESSORS_ONLN)" --target "${2:-all}"
}

# One build under ASan and UBSan serves the sanitized tests and the fuzzers. The compiler is chosen
# only once, since CMake forgets the other options when its path changes.
configure_sanitized() {
    CC=clang configure build-sanitize -DBF_FUZZ=ON -DCMAKE_BUILD_TYPE=Fuzz
}

install_node_packages() {
    [[ tests/browser/node_modules/.package-lock.json -nt tests/browser/package-lock.json ]] ||
        npm ci --prefix tests/browser --no-audit --no-fund
}
