//! How rules ask for sound and decoration. Nothing here changes a round.

use std::ops::Range;

use bevy::prelude::*;

use super::Extent;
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
    /// The round was lost on this cell.
    Hit(Cell),
    /// A rank has been reached. This is the id of its name.
    Rank(&'static str),
}

/// The entity slides to each new cell, where it would otherwise jump.
#[derive(Component)]
pub struct Slides;

/// The entity swells on each beat of the music.
#[derive(Component)]
pub struct Beats;

/// The entity moves steadily to where it now is, from here, over these ticks.
#[derive(Component)]
pub struct Glide {
    pub from: (Cell, Extent),
    pub ticks: Range<u32>,
}

/// The ends of something long, which flows one cell on during each tick.
#[derive(Component, Default)]
pub struct Ribbon(pub Vec<Stretch>);

/// One cell of a [`Ribbon`]. An edge crosses it during the tick, with a sprite on either side.
pub struct Stretch {
    pub cell: Cell,
    /// The entity whose tile this stands in for.
    pub replaces: Option<Entity>,
    pub enters: Direction,
    pub leaves: Direction,
    pub behind: Strip,
    pub ahead: Strip,
}

#[derive(Clone, Copy)]
pub enum Strip {
    Empty,
    /// A sprite that stays where it is, and is uncovered or covered by the edge.
    Still(&'static str),
    /// A sprite that travels with the edge.
    Moving(&'static str),
}

/// A see-through colour over a four-sided part of the board. Its corners are those of cells.
#[derive(Component)]
pub struct Wash {
    pub corners: [Cell; 4],
    pub colour: [u8; 4],
}

/// While this exists, its colour is the accent of the interface.
#[derive(Component)]
pub struct Mood(pub [u8; 3]);

/// While this exists, the board turns clockwise by so many degrees a second.
#[derive(Component)]
pub struct Spin(pub u32);
