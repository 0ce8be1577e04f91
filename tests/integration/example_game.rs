//! The fifth game gets the shared parts without a line written for them.

use glyph_arcade::{Action, Direction, Simulation};
use serde_json::json;

use crate::Folder;

#[test]
fn coins_is_played_and_replayed() {
    let mut round = Simulation::new("coins", "classic", 7).unwrap();
    (0..2).for_each(|_| round.act(Action::Move(Direction::Right)));
    (0..20).for_each(|_| round.tick());
    assert_eq!(round.status(), "Coins | lost | Score 1 | Clock 0 | Seed 7");

    let replay = json!({
        "format": 1, "rules": 1, "game": "coins", "mode": "classic", "speed": "fast", "seed": 7,
        "actions": "r3r", "ticks": 20,
    });
    let ran = Folder::new().write("round.json", replay.to_string()).run(&["replay", "round.json"]);
    assert_eq!(ran.output.trim(), round.status());
}
