//! Rush: rings of walls that come in patterns, on the beat.

pub(super) mod composer;
pub(super) mod pattern;
pub(super) mod ranks;

use bevy::prelude::*;

use super::{
    ID, player, report,
    variant::{is_classic, is_rush},
};
use crate::round::{Report, Setup, Tick};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Setup(ID), (composer::reset, ranks::spawn_decor).run_if(is_rush));
    let walls = (composer::compose, composer::release_walls).chain().run_if(is_rush);
    let tick = (walls, ranks::promote.run_if(not(is_classic))).chain();
    app.add_systems(Tick(ID), tick.after(player::check_hit));
    app.add_systems(Report(ID), ranks::report.after(report).run_if(not(is_classic)));
}
