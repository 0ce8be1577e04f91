#!/usr/bin/env bash
# Sourced by the other scripts, to install what they need. It writes only to standard error, so
# that the game's own output can be piped.

# shellcheck disable=SC2034 # The scripts that source this file read these.
{
    ROOT=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd)
    BUILD_PACKAGES=(pkg-config gcc libc6-dev libasound2-dev libudev-dev libwayland-dev libxkbcommon-dev)
    RUN_PACKAGES=(libxkbcommon-x11-0 libxcursor1 libxi6 libvulkan1 mesa-vulkan-drivers libegl1 libgl1-mesa-dri libfontconfig1 fonts-noto-cjk)
    TEST_PACKAGES=(xvfb xdotool imagemagick procps openbox zenity weston wl-clipboard xclip)
    LINT_PACKAGES=(shellcheck g++)
}
MINIMUM_RUST=1.95

say() { printf '%s\n' "$*" >&2; }

fail() {
    say "$@"
    exit 1
}

has_command() { command -v "$1" >/dev/null; }

has_library() { PATH=$PATH:/sbin:/usr/sbin ldconfig -p 2>/dev/null | grep -F "$1" >/dev/null; }

uses_apt() { has_command apt-get && has_command dpkg-query; }

# Other distributions name their packages differently, so look for what each one provides.
has_equivalent() {
    case $1 in
        gcc | libc6-dev) has_command cc ;;
        libasound2-dev) pkg-config --exists alsa 2>/dev/null ;;
        libudev-dev) pkg-config --exists libudev 2>/dev/null ;;
        libwayland-dev) pkg-config --exists wayland-client 2>/dev/null ;;
        libxkbcommon-dev) pkg-config --exists xkbcommon 2>/dev/null ;;
        libxkbcommon-x11-0) has_library libxkbcommon-x11.so ;;
        libxcursor1) has_library libXcursor.so ;;
        libxi6) has_library libXi.so ;;
        libvulkan1) has_library libvulkan.so ;;
        mesa-vulkan-drivers) [[ -d /usr/share/vulkan/icd.d || -d /etc/vulkan/icd.d ]] ;;
        libegl1 | libgl1-mesa-dri) has_library libEGL.so ;;
        wl-clipboard) has_command wl-copy ;;
        xvfb) has_command Xvfb ;;
        imagemagick) has_command magick || has_command convert ;;
        fonts-dejavu-core) fc-list 2>/dev/null | grep -F DejaVuSansMono >/dev/null ;;
        fonts-noto-cjk) fc-list 2>/dev/null | grep -F 'Noto Sans CJK' >/dev/null ;;
        libfontconfig1) has_library libfontconfig.so ;;
        fontconfig) has_command fc-match ;;
        libharfbuzz-bin) has_command hb-subset ;;
        procps) type -P kill >/dev/null ;;
        ca-certificates) [[ -d /etc/ssl/certs ]] ;;
        *) has_command "$1" ;;
    esac
}

has_package() {
    if uses_apt; then
        dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null |
            grep -x installed >/dev/null || has_command "$1"
    else
        has_equivalent "$1"
    fi
}

as_root() {
    if [[ $(id -u) == 0 ]]; then
        "$@"
    else
        has_command sudo || fail "There is no sudo here. Install them as root, then try again."
        sudo "$@"
    fi
}

# Usage: ensure_packages DEBIAN_PACKAGE...
ensure_packages() {
    [[ $(uname -s) == Linux ]] || return 0
    local package missing=()
    for package in "$@"; do
        has_package "$package" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    if ! uses_apt; then
        # The search is a guess on an unknown system, so it does not stop the build.
        say "These seem to be missing; install your distribution's equivalents: ${missing[*]}"
        return 0
    fi
    say "Installing with apt-get: ${missing[*]}"
    as_root apt-get update -qq >&2 || say "Some package lists were not updated; trying anyway."
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 ||
        fail "Could not install: ${missing[*]}"
}

has_recent_cargo() {
    [[ $(cargo --version 2>/dev/null) =~ ^cargo\ ([0-9]+)\.([0-9]+) ]] &&
        ((BASH_REMATCH[1] > 1 || BASH_REMATCH[2] >= ${MINIMUM_RUST#*.}))
}

has_rust() {
    has_recent_cargo && cargo fmt --version &>/dev/null && cargo clippy --version &>/dev/null
}

install_rustup() {
    ensure_packages curl ca-certificates
    say "Installing rustup."
    curl --proto '=https' --tlsv1.2 -fsSL https://sh.rustup.rs |
        sh -s -- -y --no-modify-path --default-toolchain none >&2
}

# Leaves a recent cargo, with rustfmt and clippy, on PATH. The user's default toolchain is kept.
ensure_rust() {
    has_rust && return 0
    export PATH=${CARGO_HOME:-$HOME/.cargo}/bin:$PATH
    has_rust && return 0
    has_command rustup || install_rustup || fail "Could not install rustup."

    if has_recent_cargo; then
        say "Installing with rustup: rustfmt clippy"
        rustup component add rustfmt clippy >&2 && has_rust && return 0
    fi
    export RUSTUP_TOOLCHAIN=$MINIMUM_RUST.0
    RUSTUP_AUTO_INSTALL=0 has_rust && return 0
    say "Installing with rustup: Rust $RUSTUP_TOOLCHAIN"
    rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component rustfmt,clippy >&2 ||
        fail "Could not install Rust $RUSTUP_TOOLCHAIN."
    has_rust || fail "Put Rust $MINIMUM_RUST or later, with rustfmt and clippy, first on PATH."
}
