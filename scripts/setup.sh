# shellcheck shell=bash
# The set-up that the other scripts share. Source it; it changes to the top of the checkout.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit

# shellcheck disable=SC2034
{
    build_packages=(gcc libc6-dev ninja-build cmake pkg-config libglib2.0-dev libcairo2-dev
        libpango1.0-dev libfontconfig-dev libharfbuzz-dev libxml2-dev libjansson-dev libyaml-dev
        libcsv-dev libcmark-gfm-dev libcmark-gfm-extensions-dev libpng-dev libjpeg-dev zlib1g-dev
        libxxhash-dev libicu-dev librsvg2-dev fonts-inter fonts-jetbrains-mono)
    test_packages=(mold qpdf poppler-utils librsvg2-bin libxml2-utils git rsync strace
        fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji fonts-dejavu-core)
    system_test_packages=(nginx nodejs npm chromium-headless-shell firefox-esr dpkg-dev file man-db)
    lint_packages=(clang clang-format clang-tidy shellcheck pyflakes3 mypy nodejs npm)
    fuzz_packages=(clang libclang-rt-dev)
}

# Some programs are as good from elsewhere, and their packages would conflict with such a copy.
is_installed() {
    case $1 in
    nodejs) command -v node >/dev/null && return ;;
    npm | cmake) command -v "$1" >/dev/null && return ;;
    chromium-headless-shell) [[ ${CHROMIUM:-} ]] && return ;;
    firefox-esr) [[ ${FIREFOX:-} ]] && return ;;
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

# configure FOLDER [CMAKE OPTION...]. One build, build-sanitize, serves the sanitized tests and the
# fuzzers. The environment chooses the generator and the compiler only for a new folder, as it must.
configure() {
    local environment=(CMAKE_GENERATOR=Ninja) options=("${@:2}")
    if [[ $1 == build-sanitize ]]; then
        environment+=(CC=clang)
        options+=(-DBF_SANITIZE=ON -DCMAKE_BUILD_TYPE=Sanitize)
    fi
    env "${environment[@]}" cmake -S . -B "$1" --log-level=WARNING "${options[@]}" >/dev/null
}

# compile FOLDER [TARGET], without Ninja's lines of progress.
compile() {
    echo "Building in $1 ..."
    cmake --build "$1" --parallel "$(nproc)" --target "${2:-all}" | sed -E '/^(\[[0-9]+\/|ninja: no work)/d'
}

install_node_packages() {
    [[ tests/browser/node_modules/.package-lock.json -nt tests/browser/package-lock.json ]] ||
        npm ci --prefix tests/browser --no-audit --no-fund
}
