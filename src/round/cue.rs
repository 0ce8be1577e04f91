//! How rules ask for sound and decoration. Nothing here changes a round.

use bevy::prelude::*;

use crate::grid::Cell;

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
}

/// The entity slides to each new cell, where it would otherwise jump.
#[derive(Component)]
pub struct Slides;

/// The entity swells on each beat of the music.
#[derive(Component)]
pub struct Beats;
