//! Battle: two to four snakes on one field. A match is several bouts, which players call rounds.

mod bout;
mod clash;
mod closing;
mod feeding;
mod report;
mod rival;
#[cfg(test)]
mod tests;

use bevy::{
    ecs::{schedule::ScheduleConfigs, system::ScheduleSystem},
    prelude::*,
};

use super::{ID, body, field::BATTLE_SIZE, steering, variant::is_battle};
use crate::{
    grid::Cell,
    round::{Act, Report, Think, Tick},
};

/// Of the field, border included.
const SIDE: i32 = BATTLE_SIZE.width;

/// It follows the laying out of the field.
pub(super) fn setup() -> ScheduleConfigs<ScheduleSystem> {
    (bout::open_match, bout::line_up, feeding::replenish).chain().run_if(is_battle)
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Act(ID), bout::aim.before(steering::queue_turn).run_if(is_battle));
    let fight = (
        steering::take_turn,
        clash::step,
        feeding::leave_remains,
        body::dress,
        closing::close_in,
        feeding::replenish,
        bout::judge,
    );
    let next_bout = (closing::open_up, feeding::clear, bout::line_up, feeding::replenish);
    let tick = (
        fight.chain().run_if(bout::is_fight),
        bout::follow_clock,
        next_bout.chain().run_if(bout::has_just_begun),
    );
    app.add_systems(Tick(ID), tick.chain().run_if(is_battle));
    app.add_systems(Think(ID), rival::think.run_if(bout::is_fight));
    app.add_systems(Report(ID), report::report.run_if(is_battle));
}

/// Where `cell` comes to when the field is turned clockwise.
fn turned(cell: Cell, quarters: usize) -> Cell {
    (0..quarters).fold(cell, |cell, _| Cell::new(SIDE - 1 - cell.y, cell.x))
}
