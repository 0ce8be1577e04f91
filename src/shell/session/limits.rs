//! Keeps a round within what a recording may hold, so that whatever is saved can be read back.

use bevy::prelude::*;

use super::{
    entering::{Leave, Resume},
    saving::Unsaved,
};
use crate::{
    codec::Recording,
    round::{self, Action, ActionLog, Start, Work},
    shell::{runtime::Phase, state::Notices},
};

/// More actions and ticks than one frame can bring.
const MARGIN: u32 = 1_000;

pub(super) fn plugin(app: &mut App) {
    let is_at_limit = |start: Res<Start>, log: Res<ActionLog>| {
        let has_room = log.ticks + MARGIN < ActionLog::MOST_TICKS
            && log.entries.len() + (MARGIN as usize) < ActionLog::MOST_ACTIONS;
        !start.is_turn_based() && !has_room
    };
    let end = end_run.run_if(resource_exists::<Unsaved>.and_then(is_at_limit));
    app.add_systems(Update, end.in_set(Phase::Receive));
}

fn end_run(mut notices: ResMut<Notices>, mut commands: Commands) {
    commands.trigger(Leave);
    notices.post("notice-longest-run");
}

/// A turn-based round that is full goes on with a shorter log. The long one stays saved, as another
/// position of its board.
pub(super) fn make_room(world: &mut World) {
    let (start, log) = (world.resource::<Start>(), world.resource::<ActionLog>());
    let is_full =
        log.entries.len() >= ActionLog::MOST_ACTIONS || world.resource::<Work>().is_too_much();
    if !is_full || !start.is_turn_based() {
        return;
    }
    let (start, mut log) = (start.clone(), round::straight_log(world));
    let mut news = "notice-history-full";
    if log.entries.len() > ActionLog::MOST_ACTIONS / 10 * 9 {
        let help = [Action::Hint, Action::Solution].into_iter();
        log = ActionLog::of(help.filter(|&help| log.actions().any(|it| it == help)));
        news = "notice-too-many-steps";
    }
    world.trigger(Resume(Recording { start, log }));
    world.flush();
    world.resource_mut::<Notices>().post(news);
}
