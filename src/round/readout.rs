//! The labelled values that the panel and the status line show.

use std::fmt::Display;

use bevy::prelude::*;

use super::{Game, Score, Seat, Start};
use crate::phrase::Phrase;

#[derive(Resource, Default, Deref, DerefMut)]
pub struct Readouts(Vec<Readout>);

pub const BEST: Field = Field { id: "Best", label: "field-best" };
pub const STARS: Field = Field { id: "Stars", label: "field-stars" };
const STAGE: Field = Field { id: "Stage", label: "field-stage" };

/// The two names of a readout.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Field {
    /// In the status line. Scripts rely on it, so it never changes.
    pub id: &'static str,
    /// The id of its text on the screen.
    pub label: &'static str,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Readout {
    pub field: Field,
    /// In the status line, which leaves out what has no value.
    value: Option<String>,
    /// On the screen.
    pub text: Phrase,
    pub role: Role,
    /// Whether it is to catch the eye.
    pub is_news: bool,
    /// How far it is on the way to its next value, from 0 to 1.
    pub progress: Option<f32>,
    /// Whether it tells of this player's records or levels, and so is no part of a replay's result.
    pub is_personal: bool,
}

/// Where a readout is shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// The one figure that matters. It is large.
    Main,
    /// What the main figure is measured against, beside it.
    Benchmark,
    Detail,
    /// How one seat of a contest stands, beside this sprite.
    Seat(&'static str),
    /// Large, over the board.
    Banner,
    /// On a line that stays empty until there is something to say.
    Remark,
    /// Only in the result.
    Result,
    /// A sentence in the result, on a loss that the board does not explain.
    Cause,
    /// Only in the pause menu.
    Reference,
    /// The screen has another way to show it.
    Unlisted,
}

impl Readout {
    pub fn new(field: Field, value: impl Display) -> Self {
        let value = value.to_string();
        Self {
            field,
            text: value.clone().into(),
            value: Some(value),
            role: Role::Detail,
            is_news: false,
            progress: None,
            is_personal: false,
        }
    }

    /// For a value that may come later in the round. The panel keeps a place for it, so that
    /// nothing moves when it comes, and shows `meanwhile` there.
    pub fn awaited(
        field: Field,
        value: Option<impl Display>,
        meanwhile: impl Into<Phrase>,
    ) -> Self {
        let absent = || Self { value: None, ..Self::new(field, "").shown_as(meanwhile) };
        value.map_or_else(absent, |value| Self::new(field, value))
    }

    pub fn shown_as(self, text: impl Into<Phrase>) -> Self {
        Self { text: text.into(), ..self }
    }

    /// Seconds with two decimals. While the clock runs the status line has whole seconds, so that
    /// a screen reader can keep up.
    pub fn clock(field: Field, ms: u64, is_running: bool) -> Self {
        match is_running {
            true => Self::new(field, ms / 1000).shown_as(Score::time(ms).to_string()),
            false => Self::new(field, Score::time(ms)),
        }
    }

    /// For the screen alone.
    pub fn unreported(field: Field, text: impl Into<Phrase>) -> Self {
        Self::awaited(field, None::<u8>, text)
    }

    /// Where the round's stage stands in its list, if it is a stage.
    pub fn of_stage(start: &Start) -> Option<Self> {
        let stage = start.stage.as_ref()?;
        Some(Self::new(STAGE, format!("{}/{}", stage.number, stage.count)).personal())
    }

    /// One line of the scoreboard of a contest.
    pub fn of_seat(start: &Start, seat: Seat, text: impl Into<Phrase>) -> Self {
        let sprite = start.contest().map_or("", |contest| contest.sprites[seat.index()]);
        let field = Field { id: sprite, label: start.name_of(seat) };
        Self::unreported(field, text).with_role(Role::Seat(sprite))
    }

    pub fn with_role(self, role: Role) -> Self {
        Self { role, ..self }
    }

    pub fn with_progress(self, progress: f32) -> Self {
        Self { progress: Some(progress), ..self }
    }

    pub fn personal(self) -> Self {
        Self { is_personal: true, ..self }
    }
}

/// It is made of ids alone, so that no change to a text on the screen can break a script.
pub fn status_line(game: &Game, state: &str, readouts: &[Readout]) -> String {
    let mut line = format!("{} | {state}", game.status_id);
    for Readout { field, value, .. } in readouts {
        line.extend(value.as_ref().map(|value| format!(" | {} {value}", field.id)));
    }
    line
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::GAMES;

    #[test]
    fn the_status_line_follows_no_text_on_the_screen() {
        let steps =
            Readout::new(Field { id: "Steps", label: "field-time" }, 12).shown_as("par-unknown");
        assert_eq!(status_line(GAMES[0], "won", &[steps]), "Bombs | won | Steps 12");
    }
}
