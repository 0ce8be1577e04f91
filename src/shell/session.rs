//! Starts and ends rounds, and keeps the puzzle positions that a player may come back to.

use std::collections::HashMap;

use bevy::prelude::*;

use super::{
    AssetFiles, Phase, Preferences,
    notices::Notices,
    screens::{self, Screen},
};
use crate::{
    games::{Request, StageError, Stages, fresh_seed},
    round::{self, Action, Game, Mode, Outcome, Record, Start},
};

/// The file whose levels are being played. Without one, stages come from the campaign.
#[derive(Resource, Default)]
pub struct LevelFile(pub Option<Stages>);

/// The puzzle that a new map has just replaced. An undo straight afterwards brings it back.
#[derive(Resource)]
struct Replaced(Start, Record);

/// Where each puzzle was left, by game and mode.
#[derive(Resource, Default)]
struct Parked(HashMap<(&'static str, &'static str), (Start, Record)>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LevelFile>();
    app.init_resource::<Parked>();
    let is_outdated = resource_changed::<AssetFiles>.and_then(resource_exists::<Start>);
    app.add_systems(Update, reload_stage.run_if(is_outdated).before(Phase::Tick));
}

pub fn begin(world: &mut World, start: Start) {
    let data = world.resource::<AssetFiles>().data(start.game, &mut Notices::default());
    resume(world, Start { data, ..start }, &Record::default());
}

fn resume(world: &mut World, start: Start, record: &Record) {
    let is_retry = *world.resource::<State<Screen>>() == Screen::Result;
    let waits = !(start.is_puzzle() || is_retry && start.mode.restarts_at_once);
    let screen = if waits { Screen::Ready } else { Screen::Playing };
    world.remove_resource::<Replaced>();
    round::replay(world, start, record);
    world.resource_mut::<NextState<Screen>>().set(screen);
}

/// Opens a game from the menu, where it was left if it is a puzzle.
pub fn open(world: &mut World, game: &'static Game, mode: &'static Mode) {
    if let Some((start, record)) = world.resource_mut::<Parked>().0.remove(&(game.id, mode.id)) {
        resume(world, start, &record);
        return reload_stage(world);
    }
    let speed = mode.tick_ms.map_or(default(), |_| world.resource::<Preferences>().speed);
    match Request::default().start(game, &stages(world)) {
        Ok(start) => begin(world, Start { mode, speed, ..start }),
        Err(error) => world.resource_mut::<Notices>().post(&error.to_string()),
    }
}

pub fn act(world: &mut World, action: Action) {
    let is_untouched = world.resource::<Record>().actions.is_empty();
    match world.remove_resource::<Replaced>() {
        Some(Replaced(start, record)) if action == Action::Undo && is_untouched => {
            resume(world, start, &record);
        }
        _ => round::act(world, action),
    }
}

/// The R key: this stage again, or else a new seed.
pub fn again(world: &mut World) {
    let start = world.resource::<Start>().clone();
    let is_unfinished = *world.resource::<Outcome>() == Outcome::Unfinished;
    match (start.stage.is_some(), is_unfinished) {
        (true, true) => {
            round::act(world, Action::Restart);
            world.resource_mut::<NextState<Screen>>().set(Screen::Playing);
        }
        (true, false) => begin(world, start),
        (false, _) => {
            let record = world.resource::<Record>().clone();
            begin(world, Start { seed: fresh_seed(), ..start.clone() });
            if start.is_puzzle() {
                world.insert_resource(Replaced(start, record));
            }
        }
    }
}

/// The round after this one: the next stage or a new seed. There is none after the last stage.
pub fn following(world: &World) -> Option<Start> {
    let start = world.resource::<Start>();
    let stage = match &start.stage {
        Some(stage) => Some(stages(world).after(stage.number)?),
        None => None,
    };
    Some(Start { seed: fresh_seed(), stage, ..start.clone() })
}

/// Goes on from a result, and says so if that skips a broken level.
pub fn go_on(world: &mut World) {
    let stages = stages(world);
    let next = world.resource::<Start>().stage.as_ref().map(|stage| stages.get(stage.number + 1));
    if let Some(Err(error @ StageError::Board(..))) = next {
        world.resource_mut::<Notices>().post(&format!("A level is skipped. {error}."));
    }
    match following(world) {
        Some(start) => begin(world, start),
        None => leave(world),
    }
}

/// The same board from its start.
pub fn retry(world: &mut World) {
    begin(world, world.resource::<Start>().clone());
}

/// Reopens a finished round just before its last move or trip.
pub fn take_back_ending(world: &mut World) {
    let mut record = world.resource::<Record>().clone();
    while let Some((_, Action::GoOn(_))) = record.actions.pop() {}
    resume(world, world.resource::<Start>().clone(), &record);
}

pub fn leave(world: &mut World) {
    let start = world.resource::<Start>();
    let position = match world.resource::<Outcome>() {
        Outcome::Unfinished => Some((start.clone(), world.resource::<Record>().clone())),
        _ => following(world).map(|next| (next, Record::default())),
    };
    let was_level_file = world.resource_mut::<LevelFile>().0.take().is_some();
    if let Some(position) = position.filter(|(start, _)| start.is_puzzle() && !was_level_file) {
        world.resource_mut::<Parked>().0.insert((position.0.game.id, position.0.mode.id), position);
    }
    round::clear_board(world);
    world.remove_resource::<Start>();
    world.resource_mut::<NextState<Screen>>().set(Screen::Menu);
}

/// Follows a stage whose file has changed. Unless the board did, the position is kept.
fn reload_stage(world: &mut World) {
    let start = world.resource::<Start>().clone();
    let Some(old) = &start.stage else { return };
    let Some(new) = stages(world).get(old.number).ok().filter(|new| new != old) else { return };
    if new.level == old.level {
        world.resource_mut::<Start>().stage = Some(new);
    } else {
        begin(world, Start { stage: Some(new), ..start });
    }
    screens::settle(world);
}

pub fn stages(world: &World) -> Stages {
    let file = world.resource::<LevelFile>().0.clone();
    file.unwrap_or_else(|| world.resource::<AssetFiles>().stages().0)
}
