//! Quest: prepared stages. Eat a stage's food to open its exit, and leave by it.

mod fixtures;
mod layout;
mod movers;
mod pictures;
mod racer;
mod reach;
mod report;
mod step;
#[cfg(test)]
mod tests;

use bevy::{
    ecs::{schedule::ScheduleConfigs, system::ScheduleSystem},
    prelude::*,
};

pub(super) use self::{
    layout::Layout,
    pictures::{ENDING, MODE as PICTURE},
};
use super::{ID, body, steering, variant::is_quest};
use crate::round::{ActionLog, Controls, Journey, Report, Seat, SeatOutcomes, Tick};

pub(super) static JOURNEY: Journey = Journey {
    folder: "quest",
    letters: layout::MARKS,
    tidy: |lines| Ok(reach::checked(Layout::read(lines)?)?.text()),
    thumbnail: pictures::thumbnail,
    controls: |_| Controls::FourWay,
    is_seeded: false,
    help: &["quest-help-aim", "quest-help-rules"],
    cast: &[
        ("food", "snake-food"),
        ("exit", "quest-exit"),
        ("portal", "quest-teleporter"),
        ("key", "quest-key"),
        ("door", "quest-door"),
        ("gate", "quest-gate"),
        ("hazard", "quest-hazard"),
        ("stone2", "quest-stone"),
        ("runaway", "quest-runaway"),
        ("rival_food", "quest-rival-food"),
    ],
    checkpoints: &[],
};

/// It follows the laying out of the field.
pub(super) fn setup() -> ScheduleConfigs<ScheduleSystem> {
    (fixtures::furnish, fixtures::ripen, fixtures::open_exit).chain().run_if(is_quest)
}

pub(super) fn plugin(app: &mut App) {
    let is_going_on = |outcomes: Res<SeatOutcomes>| outcomes.is_playing(Seat::FIRST);
    // At half the snake's speed.
    let is_their_turn = |log: Res<ActionLog>| log.ticks.is_multiple_of(2);
    let tick = (
        steering::take_turn,
        step::step,
        racer::race.run_if(is_going_on),
        (movers::patrol, movers::flee).chain().run_if(is_going_on).run_if(is_their_turn),
        fixtures::ripen,
        fixtures::open_exit,
        body::dress,
    );
    app.add_systems(Tick(ID), tick.chain().run_if(is_quest));
    app.add_systems(Report(ID), report::report.run_if(is_quest));
}
