//! Starts and ends rounds.

mod dealer;
mod opening;
mod results;
mod saving;

use bevy::prelude::*;

pub use dealer::Dealing;
pub use opening::{Arrival, last_puzzle, open, open_last, open_shared};
pub use results::Placed;

use super::{
    AssetFiles, Phase,
    input::{Intent, Legend},
    notices::Notices,
    state::{self, Screen},
};
use crate::{
    codec::Recording,
    round::{self, Action, ActionLog, LogEntry, Outcome, Seat, Start},
    stages::{StageError, Stages},
    store::Store,
};

/// The file whose levels are being played. Without one, stages come from the campaign.
#[derive(Resource, Default)]
pub struct LevelFile(pub Option<Stages>);

/// The puzzle that a new map has just replaced. An undo straight afterwards brings it back, and it
/// stays saved until the new one is moved on.
#[derive(Resource)]
struct Replaced(Recording);

/// How a board that has a saved position opens.
#[derive(Clone, Copy, PartialEq)]
enum Entrance {
    WhereLeft,
    /// The saved position is one undo away.
    AtStart,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LevelFile>();
    app.add_plugins((dealer::plugin, results::plugin, saving::plugin));
    let is_outdated = resource_changed::<AssetFiles>.and_then(is_under_way);
    app.add_systems(Update, reload_stage.run_if(is_outdated).before(Phase::Tick));
}

fn is_under_way(start: Option<Res<Start>>, screen: Res<State<Screen>>) -> bool {
    start.is_some() && *screen != Screen::Watching
}

pub fn begin(world: &mut World, start: Start) {
    enter(world, start, Entrance::WhereLeft);
}

fn enter(world: &mut World, start: Start, entrance: Entrance) {
    saving::save_now(world);
    let Some(mut start) = dealer::supply(world, start, entrance) else {
        return clear(world, Screen::Dealing);
    };
    if start.target.is_none() {
        start.data = world.resource::<AssetFiles>().data(start.mode, &mut Notices::default());
    }
    let saved = world.resource::<Store>().position(&start);
    let Recording { start, mut log } = saved.unwrap_or(Recording { start, log: default() });
    let has_moved = log.entries.last().is_some_and(|last| last.action != Action::Restart);
    if entrance == Entrance::AtStart && has_moved {
        log.note(Seat::FIRST, Action::Restart);
        let how = world.resource::<Legend>().how_to(Intent::Undo, "Undo");
        world.resource_mut::<Notices>().echo(&format!("{how} to go back to where you were."));
    }
    resume(world, Recording { start, log });
}

fn resume(world: &mut World, Recording { start, log }: Recording) {
    let is_retry = *world.resource::<State<Screen>>() == Screen::Result;
    let waits = !(start.is_puzzle() || is_retry && start.mode.restarts_at_once);
    let screen = if waits { Screen::Ready } else { Screen::Playing };
    round::replay(world, start, &log);
    world.resource_mut::<NextState<Screen>>().set(screen);
    results::prepare(world);
    saving::note_new_round(world);
    dealer::look_ahead(world);
}

/// The round so far.
pub fn recording(world: &World) -> Recording {
    Recording {
        start: world.resource::<Start>().clone(),
        log: world.resource::<ActionLog>().clone(),
    }
}

pub fn act(world: &mut World, action: Action) {
    let replaced = world.remove_resource::<Replaced>().map(|replaced| replaced.0);
    let (store, start) = (world.resource::<Store>(), world.resource::<Start>());
    let is_going_back = action == Action::Undo && is_untouched(world) && start.is_endless();
    let earlier = || replaced.clone().or_else(|| store.map_begun(start.game, start.mode));
    if let Some(earlier) = is_going_back.then(earlier).flatten() {
        store.forget_position(start);
        resume(world, earlier);
    } else {
        replaced.inspect(|replaced| store.forget_position(&replaced.start));
        round::act(world, Seat::FIRST, action);
    }
    saving::note_move(world);
}

fn is_untouched(world: &World) -> bool {
    !world.resource::<ActionLog>().has_actions()
}

/// The R key: a new seed where there can be one, or else this round again.
pub fn again(world: &mut World) {
    let start = world.resource::<Start>();
    if start.is_endless() {
        let (left, next) = (recording(world), start.with_seed(dealer::next_seed(world, start)));
        let is_untouched = is_untouched(world);
        if is_untouched {
            saving::abandon(world);
        }
        begin(world, next);
        if left.start.is_puzzle() && !(is_untouched && world.contains_resource::<Replaced>()) {
            world.insert_resource(Replaced(left));
        }
    } else if start.is_puzzle() && *world.resource::<Outcome>() == Outcome::Unfinished {
        act(world, Action::Restart);
        world.resource_mut::<NextState<Screen>>().set(Screen::Playing);
    } else {
        retry(world);
    }
}

/// The round after this one: the next stage or a new seed, if there is one.
pub fn following(world: &World) -> Option<Start> {
    let start = world.resource::<Start>();
    match &start.stage {
        Some(stage) => Some(start.with_stage(stages(world).after(stage.number)?)),
        None if start.is_endless() => Some(start.with_seed(dealer::next_seed(world, start))),
        None => (!start.is_puzzle()).then(|| start.clone()),
    }
}

/// Goes on from a result, and says so if that skips a broken level.
pub fn go_on(world: &mut World) {
    let stages = stages(world);
    let next = world.resource::<Start>().stage.as_ref().map(|stage| stages.get(stage.number + 1));
    if let Some(Err(error @ StageError::Board(..))) = next {
        world.resource_mut::<Notices>().post(&format!("A level is skipped. {error}."));
    }
    let chapter_of = |start: &Start| start.stage.as_ref()?.chapter.clone();
    let next = following(world);
    let chapter = next.as_ref().and_then(chapter_of);
    if let Some(new) = chapter.filter(|it| chapter_of(world.resource()).as_ref() != Some(it)) {
        world.resource_mut::<Notices>().echo(&format!("★ New chapter: {new} ★"));
    }
    match next {
        Some(start) => begin(world, start),
        None => leave(world),
    }
}

/// The same round from its start.
pub fn retry(world: &mut World) {
    enter(world, world.resource::<Start>().clone(), Entrance::AtStart);
}

/// Reopens a finished round just before its last move or trip.
pub fn take_back_ending(world: &mut World) {
    let mut recording = recording(world);
    while let Some(LogEntry { action: Action::GoOn(_), .. }) = recording.log.entries.pop() {}
    resume(world, recording);
}

/// Goes to the menu, from wherever the player is.
pub fn leave(world: &mut World) {
    saving::save_now(world);
    world.insert_resource(LevelFile(None));
    world.remove_resource::<Replaced>();
    world.remove_resource::<Dealing>();
    clear(world, Screen::Menu);
}

fn clear(world: &mut World, screen: Screen) {
    round::end(world);
    world.resource_mut::<NextState<Screen>>().set(screen);
}

/// Follows a stage whose file has changed. Unless the board did, the position is kept.
fn reload_stage(world: &mut World) {
    let old = world.resource::<Start>();
    let is_campaign = world.resource::<LevelFile>().0.is_none();
    let Some(stage) = old.stage.as_ref().filter(|_| is_campaign) else { return };
    let Ok(new) = stages(world).get(stage.number).map(|it| old.with_stage(it)) else { return };
    let [old_board, new_board] = [old, &new].map(|it| it.puzzle.as_ref().map(|it| &it.level));
    if old_board != new_board {
        begin(world, new);
    } else if old.stage != new.stage {
        world.insert_resource(new);
    }
    state::settle(world);
}

pub fn stages(world: &World) -> Stages {
    let file = world.resource::<LevelFile>().0.as_ref();
    file.unwrap_or_else(|| &world.resource::<AssetFiles>().stages().0).clone()
}
