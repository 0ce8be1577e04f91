//! What all games share. A round is a [`Start`] plus actions and ticks. `driver.rs` has the only
//! functions that move one on, and the window, the commands and the tests all call them.

mod action;
mod board;
mod cell_index;
mod contest;
mod controls;
mod cue;
mod driver;
mod game;
mod journey;
mod log;
mod look;
mod mode;
mod outcome;
mod plain;
mod readout;
mod scene;
mod sprite;
mod standing;
mod start;

use bevy::prelude::*;

pub use action::{Acting, Action, Seat};
pub use board::{BoardCommands, BoardSize, Player, Wall};
pub use cell_index::CellIndex;
pub use contest::{Contest, Decisions, Rivals, Skill};
pub use controls::Controls;
pub use cue::{
    Approach, Beacon, Beats, Cue, Eclipse, FillsWindow, Focus, Hurry, Mood, NameTag, Orbits,
    Ribbon, Slides, Soundtrack, Spin, Spreads, Streaks, Stretch, Swerve, Threat, Tunnel,
};
pub use driver::{
    Act, Report, RoundBegan, RoundDecided, RoundEnded, Setup, Think, Tick, act, attempt, begin,
    clear_board, drop_cues, end, play_next, replay, report, straight_log, think, tick,
};
pub use game::{BoardFormat, Game, Music};
pub use journey::{Checkpoint, Journey, Line, StageFile, lines_of};
pub use log::{ActionLog, LogEntry, Work};
pub use look::{Extent, Layer, Look};
pub use mode::{Abilities, Data, Ending, Mode, Speed, Supply};
pub use outcome::{Outcome, SeatOutcomes};
pub use plain::RoundDice;
pub use readout::{BEST, Field, Readout, Readouts, Role, STARS, status_line};
pub use scene::{Picture, Scene};
pub use sprite::{SCENERY, SpriteSpec};
pub use standing::{Best, Grade, Score, Standing, star_marks, star_rating};
pub use start::{Board, Stage, Start};

pub fn plugin(app: &mut App) {
    app.init_resource::<Readouts>().init_resource::<Standing>().init_resource::<Best>();
    app.init_resource::<Decisions>();
    app.add_message::<Cue>();
}
