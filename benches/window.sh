#!/usr/bin/env bash
# Sourced by the benchmarks that need the real window. It builds the game and starts Xvfb.

# shellcheck source=scripts/setup.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/../scripts/setup.sh"

ensure_packages "${BUILD_PACKAGES[@]}" "${RUN_PACKAGES[@]}" "${TEST_PACKAGES[@]}"
ensure_rust
cd "$ROOT" || exit
cargo build --locked

SCRATCH=$(mktemp -d)
LOG=$SCRATCH/log
trap 'jobs -p | sort -rn | xargs kill; rm -r "$SCRATCH"' EXIT
# Without -noreset the pointer goes back to the middle whenever the last program has left.
coproc SERVER { exec Xvfb -displayfd 1 -noreset -screen 0 1280x720x24; }
read -r -u "${SERVER[0]}" number
export DISPLAY=:$number GLYPH_ARCADE_TEST='{"hides_software":true}'

# Leaves the game running as $!, with its standard error in $LOG.
open_game() {
    "${CARGO_TARGET_DIR:-target}/debug/glyph-arcade" "$@" --mute --data-dir "$SCRATCH" 2>"$LOG" &
    xdotool search --sync --onlyvisible --name 'Glyph Arcade' windowfocus --sync sleep 3
}
