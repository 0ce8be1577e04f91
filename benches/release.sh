# shellcheck shell=bash
# Builds the release program without a window, as $program, for the solver's benchmarks.
# shellcheck source=scripts/setup.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/../scripts/setup.sh"

ensure_packages jq
ensure_rust
cargo build --locked --release --no-default-features --manifest-path "$ROOT/Cargo.toml"
program=${CARGO_TARGET_DIR:-$ROOT/target}/release/glyph-arcade

# Usage: replay FILE <REPORTS
# Plays each solution through the game's own systems, and fails unless it wins with the counts claimed.
replay() {
    local level moves verdict
    jq -r 'select(.solution) | "\(.level) \({solved: true, moves, pushes}) \(.solution)"' |
        while read -r level verdict moves; do
            [[ $("$program" verify "$1" --level "$level" --moves "$moves" --json) == "$verdict" ]] ||
                fail "The solution of level $level of $1 is wrong."
        done
}
