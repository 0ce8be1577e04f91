//! How rules ask for sound and decoration. Nothing here changes a round.

use std::ops::Range;

use bevy::prelude::*;

use super::Look;
use crate::grid::{Cell, Direction};

/// Something has happened that is worth hearing or seeing.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    Step,
    Push,
    Placed(Cell),
    Blocked,
    Undo,
    Eat(Cell),
    /// A rival has eaten. That is seen, but not heard.
    Crumbs(Cell),
    /// A door or an exit has opened on this cell.
    Opened(Cell),
    /// A player has died on this cell.
    Hit(Cell),
    /// A rank has been reached. This is the id of its name.
    Rank(&'static str),
    /// The round has just passed the player's best. The shell says so, because no rule knows.
    NewBest,
}

/// The entity slides to each new cell, where it would otherwise jump.
#[derive(Component)]
pub struct Slides;

/// The entity swells on each beat of the music.
#[derive(Component)]
pub struct Beats;

/// The entity's sprite lies on the floor, two cells wide, so that it shows round what stands on it.
#[derive(Component)]
pub struct Spreads;

/// The entity comes from this side, and leaves a streak behind it.
#[derive(Component)]
pub struct Streaks(pub Direction);

/// The entity goes round the middle of the board. Arrows show a newcomer which way.
#[derive(Component)]
pub struct Orbits;

/// While the entity is out of view, it is shown at the edge.
#[derive(Component)]
pub struct Beacon;

/// A view that cannot show the whole board follows this cell.
#[derive(Component)]
pub struct Focus(pub Cell);

/// While this exists the board has the whole window, and the panel floats over it.
#[derive(Component, Default)]
pub struct FillsWindow;

/// While this exists the board is drawn as four lanes, from its middle to the window's edges.
#[derive(Component)]
#[require(FillsWindow)]
pub struct Tunnel {
    /// The sprite that runs down each lane.
    pub lane: &'static str,
    /// The sprite of its walls, which is tinted with the [`Mood`].
    pub wall: &'static str,
}

/// The entity comes down a lane of the [`Tunnel`].
#[derive(Component)]
pub struct Approach {
    pub side: Direction,
    /// From when it appears until it arrives.
    pub ticks: Range<u32>,
    /// The tick on which it is gone.
    pub ends: u32,
    /// Its speed as it arrives, as a percentage of its average speed.
    pub last_speed: u32,
    pub swerve: Option<Swerve>,
}

/// Until `tick` a wall is in the lane `from`, and warns that it will leave it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Swerve {
    pub from: Direction,
    pub tick: u32,
}

/// While this exists, the last so many cells of each lane of the [`Tunnel`] lie in the dark.
#[derive(Component)]
pub struct Eclipse(pub u32);

/// While this exists it takes the place of the game's music.
#[derive(Resource)]
pub struct Soundtrack {
    /// Its file in `assets/music/`, without `.ogg`.
    pub track: String,
    pub ticks_per_beat: u32,
}

/// Something long, which flows one cell on during each tick.
#[derive(Component, Clone)]
pub struct Ribbon {
    /// From the head to the tail.
    pub stretches: Vec<Stretch>,
    /// The cell that the tail has just left, unless it has grown.
    pub vacated: Option<Stretch>,
    pub is_moving: bool,
    /// Those of its head, its body and its tail.
    pub sprites: [&'static str; 3],
    /// It is drawn over the head.
    pub face: Look,
}

/// One cell of a [`Ribbon`].
#[derive(Clone, Copy)]
pub struct Stretch {
    pub cell: Cell,
    /// The entity whose tile this stands in for.
    pub replaces: Option<Entity>,
    pub enters: Direction,
    pub leaves: Direction,
}

/// A person steers the entity, among others like it. It is pointed out until this tick.
#[derive(Component)]
pub struct NameTag(pub u32);

/// The cells that are `ring` steps in from the border are about to become walls.
#[derive(Component, Default, PartialEq)]
pub struct Threat {
    pub ring: i32,
    /// How much of the warning has passed, from 0 to 1. At 0 there is no threat.
    pub share: f32,
}

/// While this exists no person has anything to do, so ticks follow each other faster.
#[derive(Resource)]
pub struct Hurry;

/// While this exists, its colour is the accent of the interface.
#[derive(Component)]
pub struct Mood(pub [u8; 3]);

/// While this exists, the board turns.
#[derive(Component, Default)]
pub struct Spin {
    /// Clockwise.
    pub degrees_a_second: i32,
    /// The time from which it has had that speed, and its angle then in thousandths of a degree.
    since_ms: u64,
    angle: i64,
}

impl Spin {
    pub fn new(degrees_a_second: i32) -> Self {
        Self { degrees_a_second, ..default() }
    }

    pub fn reverse(&mut self, ms: u64) {
        *self = Self {
            degrees_a_second: -self.degrees_a_second,
            since_ms: ms,
            angle: self.angle_at(ms),
        };
    }

    /// In thousandths of a degree.
    pub fn angle_at(&self, ms: u64) -> i64 {
        self.angle + i64::from(self.degrees_a_second) * (ms as i64 - self.since_ms as i64)
    }
}
