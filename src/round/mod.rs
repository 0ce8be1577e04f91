//! What all games share. A round is a [`Start`] plus actions and ticks, and this module is the
//! only way to drive one: the window, the commands and the tests all call these functions.

mod cell_index;
mod cue;
mod game;
mod log;
mod look;
mod plain;
mod readout;
mod standing;
mod start;

use bevy::{ecs::schedule::ScheduleLabel, prelude::*};

pub use cell_index::CellIndex;
pub use cue::{Beats, Cue, Glide, Mood, Ribbon, Slides, Spin, Stretch, Strip, Wash};
pub use game::{Controls, Data, Ending, Game, Mode, Music, Picture, Speed, Supply};
pub use log::{ActionLog, Work};
pub use look::{Extent, Layer, Look, SpriteSpec};
pub use plain::RoundDice;
pub use readout::{Readout, Readouts, status_line};
pub use standing::{Best, Effort, Score, Standing, star_marks};
pub use start::{Stage, Start};

use crate::{
    dice::Dice,
    grid::{Cell, Direction, Size},
};

pub fn plugin(app: &mut App) {
    // Not `add_message`: an action lives for one run of `Act`, however frames fall.
    app.init_resource::<Messages<Action>>();
    app.init_resource::<Readouts>().init_resource::<Standing>().init_resource::<Best>();
    app.add_message::<Cue>();
}

/// Lays out the board of the game with this id.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Setup(pub &'static str);

/// Runs once for each [`Action`].
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Act(pub &'static str);

/// Runs once for each tick, in modes that have a pace.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tick(pub &'static str);

/// Fills in the [`Readouts`] and the [`Standing`].
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Report(pub &'static str);

/// Something that a player does. A game ignores those that mean nothing to it.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    Move(Direction),
    /// A move that one undo takes back together with the move before it.
    GoOn(Direction),
    Undo,
    Redo,
    /// Back to the start of this board, in a way that can be undone.
    Restart,
    /// The player was given a hint. It changes nothing but the count.
    Hint,
}

/// How a round stands.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Unfinished,
    Won,
    Lost,
}

impl Outcome {
    /// Its word in the status line.
    pub(crate) fn state(self) -> &'static str {
        match self {
            Self::Unfinished => "playing",
            Self::Won => "won",
            Self::Lost => "lost",
        }
    }
}

/// The size of the board, border included. Every game's [`Setup`] inserts it.
#[derive(Resource, Clone, Copy, Deref)]
pub struct BoardSize(pub Size);

impl BoardSize {
    /// Whether the board needs the whole length of a window.
    pub fn is_wide(self) -> bool {
        self.width > 40 && self.width >= 2 * self.height
    }
}

/// The piece that the player moves.
#[derive(Component)]
pub struct Player;

/// Something that the player cannot pass.
#[derive(Component)]
pub struct Wall;

pub fn begin(world: &mut World, start: Start) {
    clear_board(world);
    let game = start.game.id;
    world.insert_resource(RoundDice(Dice::new(start.seed)));
    world.insert_resource(Outcome::Unfinished);
    world.insert_resource(ActionLog::default());
    world.insert_resource(Work::default());
    world.insert_resource(Standing::default());
    world.insert_resource(start);
    world.run_schedule(Setup(game));
}

pub fn clear_board(world: &mut World) {
    let mut on_board = world.query_filtered::<Entity, With<Cell>>();
    for entity in on_board.iter(world).collect::<Vec<_>>() {
        world.despawn(entity);
    }
}

pub fn act(world: &mut World, action: Action) {
    if *world.resource::<Outcome>() == Outcome::Unfinished {
        world.resource_mut::<ActionLog>().note(action);
        world.write_message(action);
        world.run_schedule(Act(world.resource::<Start>().game.id));
        world.resource_mut::<Messages<Action>>().clear();
    }
}

pub fn tick(world: &mut World) {
    let start = world.resource::<Start>();
    if start.tick_ms().is_some() && *world.resource::<Outcome>() == Outcome::Unfinished {
        let schedule = Tick(start.game.id);
        world.resource_mut::<ActionLog>().ticks += 1;
        world.run_schedule(schedule);
    }
}

/// Brings the [`Readouts`] up to date. It is apart from the rules, which run far more often.
pub fn report(world: &mut World) {
    world.resource_mut::<Readouts>().clear();
    world.run_schedule(Report(world.resource::<Start>().game.id));
    let start = world.resource::<Start>();
    let to_beat =
        start.target.map(|target| match target.effort.filter(|_| start.stage.is_some()) {
            Some(effort) => Readout::new("Beat", format!("{} steps", effort.moves)),
            None => Readout::new("Beat", target.score),
        });
    let seed = start.stage.is_none().then(|| Readout::new("Seed", start.seed));
    world.resource_mut::<Readouts>().extend(to_beat.into_iter().chain(seed).map(Readout::aside));
}

/// Plays a round again, through the same systems, up to where its record ends.
pub fn replay(world: &mut World, start: Start, log: &ActionLog) {
    begin(world, start);
    while log.play_next(world) {
        drop_cues(world);
    }
}

/// For when nobody is watching.
pub fn drop_cues(world: &mut World) {
    world.resource_mut::<Messages<Cue>>().clear();
}
