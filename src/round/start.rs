//! Everything that decides how a round begins.

use std::{cmp::Ordering, sync::Arc};

use bevy::prelude::*;

use super::{
    Abilities, ActionLog, Checkpoint, Contest, Controls, Game, Mode, Rivals, Seat, Speed, Standing,
    Supply,
};
use crate::{
    built_in::BUILT_IN,
    phrase::{Phrase, phrase},
};

#[derive(Resource, Clone)]
pub struct Start {
    pub game: &'static Game,
    pub mode: &'static Mode,
    pub speed: Speed,
    pub seed: u64,
    /// The version of the game's rules that it is played by. A recording keeps its own.
    pub rules: u32,
    /// How many play, rivals included.
    pub seats: u8,
    pub rivals: Rivals,
    /// In modes whose supply is maps or stages.
    pub board: Option<Board>,
    /// Where the board stands in its list, in modes whose supply is stages.
    pub stage: Option<Stage>,
    /// The contents of the mode's data files.
    pub data: Arc<[String]>,
    /// In practice, the index of the checkpoint at which it begins. It then sets no record.
    pub practice: Option<u8>,
    /// The result of a replay of this same round, to be beaten. No rule reads it.
    pub target: Option<Standing>,
    /// What was done in that replay, where it is raced. No rule reads it either.
    pub ghost: Option<Arc<ActionLog>>,
}

/// The board that a round begins on.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    /// In the format of its game or its journey, and tidy.
    pub text: Arc<str>,
    /// The best result known, in whatever the game counts.
    pub par: Option<u32>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stage {
    /// Counted from 1.
    pub number: usize,
    /// How many stages there are in all.
    pub count: usize,
    pub title: Option<String>,
    pub author: Option<Arc<str>>,
    pub chapter: Option<String>,
    pub advice: Option<String>,
    /// The title of its list, unless that is the campaign.
    pub collection: Option<Arc<str>>,
    /// Whether it is only being tried, in the editor. It then leaves no position, place or record.
    pub is_trial: bool,
}

impl Start {
    /// A round at normal speed, with the built-in data.
    pub fn new(game: &'static Game, mode: &'static Mode, seed: u64) -> Self {
        let is_data = |path: &str| mode.data.is_some_and(|data| path.starts_with(data.folder));
        let files = BUILT_IN.iter().filter(|file| is_data(file.0));
        let data = files.map(|file| String::from_utf8_lossy(file.1).into_owned()).collect();
        Self {
            game,
            mode,
            speed: Speed::Normal,
            seed,
            rules: game.rules,
            seats: *mode.abilities.seats.start(),
            rivals: Rivals::default(),
            board: None,
            stage: None,
            data,
            practice: None,
            target: None,
            ghost: None,
        }
    }

    /// A new round, and so one by the newest rules.
    pub fn with_seed(&self, seed: u64) -> Self {
        Self { seed, rules: self.game.rules, board: None, ..self.clone() }
    }

    pub fn with_stage(&self, (stage, board): (Stage, Board)) -> Self {
        let (stage, board) = (Some(stage), Some(board));
        Self {
            stage,
            board,
            practice: None,
            target: None,
            ghost: None,
            ..self.with_seed(self.seed)
        }
    }

    pub fn checkpoint(&self) -> Option<&'static Checkpoint> {
        self.mode.journey?.checkpoints.get(usize::from(self.practice?))
    }

    /// Whether its seed makes a difference to it.
    pub fn is_seeded(&self) -> bool {
        self.stage.is_none() || self.mode.journey.is_some_and(|journey| journey.is_seeded)
    }

    pub fn controls(&self) -> Controls {
        let of_stage = self.mode.journey.zip(self.board.as_ref());
        of_stage.map_or(self.game.controls, |(journey, board)| (journey.controls)(&board.text))
    }

    pub fn abilities(&self) -> &'static Abilities {
        &self.mode.abilities
    }

    /// Whether the round cannot begin until the map of its seed has been made.
    pub fn lacks_map(&self) -> bool {
        matches!(self.mode.supply, Supply::Maps) && self.board.is_none()
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        (0..self.seats).map(Seat)
    }

    pub fn people(&self) -> impl Iterator<Item = Seat> + use<> {
        let rivals = self.rivals;
        self.seats().filter(move |&seat| rivals.at(seat).is_none())
    }

    /// Whether several people play, who each need controls of their own.
    pub fn is_shared(&self) -> bool {
        self.people().count() > 1
    }

    pub fn contest(&self) -> Option<&'static Contest> {
        self.mode.abilities.contest
    }

    /// The id of a text.
    pub fn name_of(&self, seat: Seat) -> &'static str {
        match self.rivals.at(seat).and(self.contest().and_then(|contest| contest.rivals)) {
            Some(names) => names[seat.index()],
            None if self.is_shared() => ["seat-1", "seat-2", "seat-3", "seat-4"][seat.index()],
            None => "seat-you",
        }
    }

    /// Whether its recording can be raced as a ghost.
    pub fn is_solo_run(&self) -> bool {
        self.seats == 1 && !self.is_turn_based()
    }

    /// The length of a tick, or `None` in a turn-based mode, where time stands still.
    pub fn tick_ms(&self) -> Option<u32> {
        self.mode.tick_ms.map(|by_speed| by_speed[self.speed as usize])
    }

    pub fn ms_after(&self, ticks: u32) -> u64 {
        u64::from(ticks) * u64::from(self.tick_ms().unwrap_or(0))
    }

    /// Whether nothing moves until the player does.
    pub fn is_turn_based(&self) -> bool {
        self.tick_ms().is_none()
    }

    /// Whether an unfinished round is saved, to be taken up later.
    pub fn keeps_position(&self) -> bool {
        self.is_turn_based() && self.board.is_some()
    }

    pub fn is_trial(&self) -> bool {
        self.stage.as_ref().is_some_and(|stage| stage.is_trial)
    }

    /// Whether the game can simply deal another board.
    pub fn is_endless(&self) -> bool {
        self.stage.is_none() && !self.mode.is_daily && self.target.is_none()
    }

    /// The figure that a contest on this round goes by. A puzzle's score depends on its par, which
    /// two players may know differently, so there it is the steps.
    pub fn figure_of(&self, standing: &Standing) -> Phrase {
        let steps = self.steps_of(standing).map(|steps| phrase!("count-steps", count = steps));
        steps.unwrap_or_else(|| Phrase::verbatim(standing.score))
    }

    /// How `standing` compares with the target, if there is one. Greater is better.
    pub fn against_target(&self, standing: &Standing) -> Option<Ordering> {
        let target = self.target.as_ref()?;
        let steps = self.steps_of(target).zip(self.steps_of(standing));
        Some(steps.map_or(standing.score.cmp(&target.score), |(theirs, own)| theirs.cmp(&own)))
    }

    pub(super) fn steps_of(&self, standing: &Standing) -> Option<u32> {
        let is_stage = self.stage.is_some() && self.is_turn_based();
        standing.grade.as_ref().filter(|_| is_stage).map(|grade| grade.moves)
    }

    /// The speed, where one can be chosen.
    pub fn chosen_speed(&self) -> Option<Speed> {
        self.mode.has_speeds().then_some(self.speed)
    }
}
