//! The results that shared rounds have set to be beaten, so that a reload finds them again.

use serde::{Deserialize, Serialize};

use super::{Store, documents::Document};
use crate::{
    codec::{Recording, format::board_id},
    round::{Standing, Start},
};

#[derive(Serialize, Deserialize)]
struct Target {
    /// The round, with the actions of its ghost if it has one.
    #[serde(flatten)]
    recording: Recording,
    standing: Standing,
}

impl Document for Target {}

/// It is made of what an address says of the round.
fn key_of(start: &Start) -> String {
    let round = match &start.board {
        Some(board) if start.stage.is_some() => board_id(&board.text),
        _ => format!("{}-{}-{}", start.mode.id, start.speed.id(), start.seed),
    };
    format!("targets/{}-{round}", start.game.id)
}

impl Store {
    /// Remembers the target of the round that is being opened, or that it has none.
    pub fn keep_target(&self, start: &Start) {
        let log = start.ghost.as_deref().cloned().unwrap_or_default();
        let recording = Recording { start: start.clone(), log };
        let target = start.target.clone().map(|standing| Target { recording, standing });
        self.update(&key_of(start), |_| target);
    }

    /// The round of `start` as it was shared, if it was last opened with a target.
    pub fn with_target(&self, start: &Start) -> Option<Start> {
        let Target { recording, standing } = self.read(&key_of(start))?;
        let ghost = (recording.log.ticks > 0).then(|| recording.log.into());
        Some(Start { target: Some(standing), ghost, stage: start.stage.clone(), ..recording.start })
    }
}
