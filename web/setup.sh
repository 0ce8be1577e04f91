#!/usr/bin/env bash
# Sourced by the web scripts, to install the tools of the browser build.

# shellcheck source=scripts/setup.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/../scripts/setup.sh"

WASM=wasm32-unknown-unknown
TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/glyph-arcade
# A folder of its own, because the compiler may not be the desktop's.
WEB_TARGET=${CARGO_TARGET_DIR:-$ROOT/target}/web-build

has_wasm_target() { [[ -d $(rustc --print target-libdir --target "$WASM") ]]; }

# It changes PATH and the target folder for the rest of the calling script.
use_wasm_compiler() {
    ensure_packages gcc libc6-dev
    ensure_rust
    export CARGO_TARGET_DIR=$WEB_TARGET
    has_wasm_target && return 0
    local conda=$TOOLS/wasm-toolchain
    if [[ ! -x $conda/bin/rustc ]]; then
        say "Installing with rustup: $WASM"
        has_command rustup && rustup target add "$WASM" >&2 && has_wasm_target && return 0
        has_command micromamba || fail "Could not add Rust's $WASM target. Install it, or micromamba."
        say "Installing with micromamba: Rust for $WASM"
        micromamba create -y -q -p "$conda" -c conda-forge \
            rust=1.96.0 "rust-std-$WASM=1.96.0" >&2
    fi
    export PATH=$conda/bin:$PATH
}

# It must have exactly the version of the library that the game is built with.
ensure_wasm_bindgen() {
    local version
    version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' "$ROOT/Cargo.lock")
    export PATH=$TOOLS/wasm-bindgen-$version/bin:$PATH
    [[ $(wasm-bindgen --version 2>/dev/null) == "wasm-bindgen $version" ]] && return 0
    say "Installing with cargo: wasm-bindgen-cli $version"
    # Most of its libraries serve a test runner that is not installed, and need no optimising.
    local crate options=(--config profile.release.opt-level=0)
    for crate in walrus wasmparser wasm-encoder wasm-bindgen-cli-support; do
        options+=(--config "profile.release.package.$crate.opt-level=1")
    done
    cargo install wasm-bindgen-cli --version "$version" "${options[@]}" \
        --bin wasm-bindgen --root "$TOOLS/wasm-bindgen-$version"
}

ensure_node_modules() {
    ensure_packages nodejs npm
    if [[ ! $ROOT/web/node_modules/.package-lock.json -nt $ROOT/web/package-lock.json ]]; then
        (cd "$ROOT/web" && npm ci --no-audit --no-fund >&2)
    fi
}
