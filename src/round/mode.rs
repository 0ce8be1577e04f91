//! One way to play a game, and what a player can do in it.

use std::{any::Any, ops::RangeInclusive};

use serde::{Deserialize, Serialize};

use super::{Contest, Journey, Picture, Seat};
use crate::phrase::Phrase;

/// Its texts are named by their ids in `assets/languages/`.
pub struct Mode {
    pub id: &'static str,
    pub title: &'static str,
    /// One short line for the menu.
    pub pitch: &'static str,
    /// Without one, it shows that of its game.
    pub picture: Option<Picture>,
    /// Milliseconds a tick at each [`Speed`]. Without it the mode is turn-based.
    pub tick_ms: Option<[u32; 3]>,
    pub is_for_newcomers: bool,
    /// Whether a new round after a result starts without waiting for another key.
    pub restarts_at_once: bool,
    /// Whether a newcomer's first seconds pass slowly.
    pub eases_in: bool,
    pub supply: Supply,
    /// Whether its seed is the date.
    pub is_daily: bool,
    pub data: Option<Data>,
    /// Where its stages come from, unless they are those of its game's `BoardFormat`.
    pub journey: Option<&'static Journey>,
    pub abilities: Abilities,
    /// A value of the game's own type, by which its rules tell its modes apart.
    variant: &'static (dyn Any + Sync),
}

/// The shell offers these, and never asks which game it is dealing with.
pub struct Abilities {
    /// How many can play one round, rivals included.
    pub seats: RangeInclusive<u8>,
    /// Without it, they play together.
    pub contest: Option<&'static Contest>,
    /// Whether its rules carry out `Undo`, `Redo` and `Restart`.
    pub undo: bool,
    // The rest need a plugin in the shell that answers their intents, as `shell/sokoban/` does.
    /// Whether it gives hints, and plays a solution.
    pub hints: bool,
    /// Whether the moves of a recording can be copied as text.
    pub copying: bool,
    /// Whether its board can be clicked. The texts say what for: to a mouse, and to a finger.
    pub pointing: Option<[&'static str; 2]>,
    /// Whether a win that is watched can be shortened. The texts say by what: on Hint, and on Redo.
    pub shortening: Option<[&'static str; 2]>,
    /// Whether it tells a screen reader of its board and of each move.
    pub narration: bool,
    /// Whether it has an editor and a toolbox.
    pub workshop: bool,
}

/// Where a mode's next board comes from.
#[derive(Clone, Copy)]
pub enum Supply {
    /// Its rules lay it out from the seed.
    Seeds,
    /// It is generated from the seed before the round begins, in the background.
    Maps,
    /// It is one of a list.
    Stages(&'static Ending),
}

/// What follows the last stage, and the last of each chapter.
pub struct Ending {
    pub title: &'static str,
    pub story: &'static str,
    /// The title of a built-in chapter, and its story.
    pub chapters: &'static [(&'static str, &'static str)],
    pub picture: Picture,
    pub chapter_picture: Picture,
}

impl Abilities {
    /// One player, who can only move.
    pub const PLAIN: Self = Self {
        seats: 1..=1,
        contest: None,
        undo: false,
        hints: false,
        copying: false,
        pointing: None,
        shortening: None,
        narration: false,
        workshop: false,
    };

    pub const fn of_contest(contest: &'static Contest) -> Self {
        Self { seats: 2..=Seat::MOST as u8, contest: Some(contest), ..Self::PLAIN }
    }

    pub fn has_rivals(&self) -> bool {
        self.contest.is_some_and(|contest| contest.rivals.is_some())
    }
}

impl Mode {
    pub const fn new(id: &'static str, title: &'static str, pitch: &'static str) -> Self {
        Self {
            id,
            title,
            pitch,
            picture: None,
            tick_ms: None,
            is_for_newcomers: false,
            restarts_at_once: false,
            eases_in: false,
            supply: Supply::Seeds,
            is_daily: false,
            data: None,
            journey: None,
            abilities: Abilities::PLAIN,
            variant: &(),
        }
    }

    pub const fn paced(self, tick_ms: [u32; 3]) -> Self {
        Self { tick_ms: Some(tick_ms), ..self }
    }

    pub const fn for_newcomers(self) -> Self {
        Self { is_for_newcomers: true, ..self }
    }

    pub const fn restarting_at_once(self) -> Self {
        Self { restarts_at_once: true, ..self }
    }

    pub const fn easing_in(self) -> Self {
        Self { eases_in: true, ..self }
    }

    pub const fn pictured(self, picture: Picture) -> Self {
        Self { picture: Some(picture), ..self }
    }

    pub const fn supplied_by(self, supply: Supply) -> Self {
        Self { supply, ..self }
    }

    pub const fn travelling(self, journey: &'static Journey, ending: &'static Ending) -> Self {
        Self { journey: Some(journey), supply: Supply::Stages(ending), ..self }
    }

    /// Whether a [`Speed`] makes a difference to it.
    pub fn has_speeds(&self) -> bool {
        self.tick_ms.is_some_and(|[slow, _, fast]| slow != fast)
    }

    pub const fn daily(self) -> Self {
        Self { is_daily: true, ..self }
    }

    pub const fn with(self, abilities: Abilities) -> Self {
        Self { abilities, ..self }
    }

    pub const fn of_variant(self, variant: &'static (dyn Any + Sync)) -> Self {
        Self { variant, ..self }
    }

    /// It panics for a mode that was given none, so that it cannot pass for another mode.
    pub fn variant<T: Any + Copy>(&self) -> T {
        let variant = (self.variant as &dyn Any).downcast_ref().copied();
        variant.unwrap_or_else(|| panic!("the mode `{}` lacks its variant", self.id))
    }

    pub const fn reading(self, data: Data) -> Self {
        Self { data: Some(data), ..self }
    }
}

/// Text files in `assets/` that a mode's rules read, and that players may add to.
#[derive(Clone, Copy)]
pub struct Data {
    pub folder: &'static str,
    /// Gives all that the rules need of a file, which is what a recording carries, or else says why
    /// it cannot be used. Only files that pass reach the rules.
    pub tidy: fn(&[u8]) -> Result<String, Phrase>,
}

impl Data {
    /// For the tidy files of one round together, with a byte more for each.
    pub const MOST_BYTES: usize = 64 << 10;
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
}

impl Speed {
    pub const ALL: [Self; 3] = [Self::Slow, Self::Normal, Self::Fast];

    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }

    /// On the screen.
    pub fn title(self) -> Phrase {
        ["speed-slow", "speed-normal", "speed-fast"][self as usize].into()
    }

    /// In commands, links and saves.
    pub fn id(self) -> &'static str {
        ["slow", "normal", "fast"][self as usize]
    }
}
