//! Reads the round in play, and the list of stages that it belongs to.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    codec::Recording,
    round::{ActionLog, Mode, Outcome, Start},
    shell::files::AssetFiles,
    stages::Stages,
};

#[derive(SystemParam)]
pub struct CurrentRound<'w> {
    pub start: Res<'w, Start>,
    pub log: Res<'w, ActionLog>,
    pub outcome: Res<'w, Outcome>,
}

impl CurrentRound<'_> {
    /// The round so far.
    pub fn recording(&self) -> Recording {
        Recording { start: self.start.clone(), log: self.log.clone() }
    }

    pub fn is_unfinished(&self) -> bool {
        *self.outcome == Outcome::Unfinished
    }
}

/// The file whose levels are being played, if any is, or a stage that came with a recording.
#[derive(Resource, Default)]
pub(super) struct LevelFile(pub Option<Stages>);

/// The stages being played: those of a level file, or else the mode's own.
#[derive(SystemParam)]
pub struct StageList<'w> {
    file: Res<'w, LevelFile>,
    assets: Res<'w, AssetFiles>,
}

impl StageList<'_> {
    pub fn of(&self, mode: &Mode) -> Stages {
        self.file.0.clone().unwrap_or_else(|| self.assets.stages_of(mode))
    }

    /// For a mode without a journey.
    pub fn stages(&self) -> &Stages {
        self.file.0.as_ref().unwrap_or_else(|| self.assets.campaign())
    }

    pub fn is_campaign(&self) -> bool {
        self.file.0.is_none()
    }

    /// The next stage that can be played after that of `start`.
    pub fn after(&self, start: &Start) -> Option<Start> {
        let number = start.stage.as_ref()?.number;
        Some(start.with_stage(self.of(start.mode).after(number)?))
    }

    /// Whether the player can come back to a stage of it. One that only a recording has is gone
    /// once it is left.
    pub fn is_lasting(&self) -> bool {
        self.file.0.as_ref().is_none_or(|file| file.journey().is_none())
    }
}
