//! Rush: rings of walls that come in patterns, on the beat.

mod composer;
pub(super) mod pattern;
pub(super) mod ranks;

use bevy::prelude::*;

use super::{ID, is_rush, player, report};
use crate::round::{Report, Setup, Tick};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Setup(ID), (composer::reset, ranks::spawn_decor).run_if(is_rush));
    let tick = (composer::compose, composer::release_walls, ranks::promote).chain();
    app.add_systems(Tick(ID), tick.after(player::check_hit).run_if(is_rush));
    app.add_systems(Report(ID), ranks::report.after(report).run_if(is_rush));
}
