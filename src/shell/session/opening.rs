//! Decides which round a wish stands for: what was asked for by name, or else what was left.

use bevy::prelude::*;

use super::{Entrance, LevelFile, dealer, enter, leave, stages};
use crate::{
    games::{find_game, find_mode},
    request::{Request, RequestError, Wish},
    round::{Game, Mode, Start},
    shell::{AssetFiles, notices::Notices},
    stages::Stages,
    store::{Place, Preferences, Store},
    text::excerpt,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Arrival {
    /// A seed or a stage that is asked for opens at its start.
    Asked,
    /// The wish is the game's own note of where it was, as when a page is reloaded.
    Returning,
}

pub fn open(world: &mut World, wish: Wish, arrival: Arrival) {
    if let Err(error) = try_to_open(world, wish, arrival) {
        world.resource_mut::<Notices>().echo(&format!("{error}."));
    }
}

fn try_to_open(world: &mut World, wish: Wish, arrival: Arrival) -> Result<(), RequestError> {
    let Wish { game, mut request, file } = wish;
    if request.mode.is_none() && request.seed.is_none() {
        request.mode = mode_left(world, game).map(|mode| mode.id.to_owned());
    }
    let campaign = &world.resource::<AssetFiles>().stages().0;
    let start = request.start(game, file.as_ref().unwrap_or(campaign))?;
    let is_named = request.seed.is_some() || request.level.is_some();
    change_to(world, file);
    let start = match request.level {
        Some(_) => start,
        None if start.stage.is_some() => stage_reached(world, start),
        None => map_to_play(world, start, request.seed.is_some(), arrival),
    };
    let is_fresh = is_named && arrival == Arrival::Asked;
    enter(world, start, if is_fresh { Entrance::AtStart } else { Entrance::WhereLeft });
    Ok(())
}

fn change_to(world: &mut World, file: Option<Stages>) {
    leave(world);
    file.iter().for_each(|file| world.resource::<Store>().keep_collection(file));
    world.insert_resource(LevelFile(file));
}

/// The mode last played, if a map of it is unfinished.
fn mode_left(world: &World, game: &'static Game) -> Option<&'static Mode> {
    let mode = find_mode(game, world.resource::<Preferences>().modes.get(game.id)?).ok()?;
    world.resource::<Store>().map_left(game, mode).map(|_| mode)
}

fn stage_reached(world: &World, first: Start) -> Start {
    let stages = stages(world);
    let number = world.resource::<Store>().stage_reached(&first, &stages);
    number.and_then(|it| stages.get(it).ok()).map(|it| first.with_stage(it)).unwrap_or(first)
}

/// A map that was left keeps its board, whatever its seed would give today.
fn map_to_play(world: &World, start: Start, has_seed: bool, arrival: Arrival) -> Start {
    let is_free = start.is_endless() && !has_seed;
    let is_continued = arrival == Arrival::Returning && !has_seed;
    let left = world.resource::<Store>().map_left(start.game, start.mode).map(|it| it.start);
    match left.filter(|left| is_free || is_continued || left.seed == start.seed) {
        Some(left) => left,
        None if is_free => start.with_seed(dealer::next_seed(world, &start)),
        None => start,
    }
}

/// What Continue opens.
pub fn last_puzzle(store: &Store) -> Option<(&'static Game, Place)> {
    let place = store.last_place()?;
    Some((find_game(&place.game).ok()?, place))
}

pub fn open_last(world: &mut World) {
    let store = world.resource::<Store>();
    let Some((game, place)) = last_puzzle(store) else { return };
    let collection = place.collection.map(|id| {
        let found = store.collections().into_iter().find(|collection| collection.id == id);
        found
            .ok_or("The levels that you last played are not saved. Open them again".to_owned())?
            .stages()
    });
    match collection.transpose() {
        Ok(file) => {
            let request = Request { mode: Some(place.mode), ..default() };
            open(world, Wish { game, request, file }, Arrival::Returning);
        }
        Err(error) => world.resource_mut::<Notices>().echo(&format!("{error}.")),
    }
}

/// Opens the round of a replay. A stage that is not in the campaign becomes a collection of its
/// own, to be found again.
pub fn open_shared(world: &mut World, start: Start) {
    let campaign = &world.resource::<AssetFiles>().stages().0;
    let board = start.stage.as_ref().and(start.puzzle.as_ref());
    if let Some(stage) = board.and_then(|it| campaign.get(campaign.number_of(&it.level)?).ok()) {
        change_to(world, None);
        let start = Start { target: start.target, ..start.with_stage(stage) };
        return enter(world, start, Entrance::AtStart);
    }
    let file = start.stage.as_ref().zip(start.puzzle.as_ref()).map(|(stage, puzzle)| {
        Stages::single(
            &excerpt(stage.title.as_deref().unwrap_or("A shared level"), 80),
            &puzzle.level,
        )
    });
    change_to(world, file);
    enter(world, start, Entrance::AtStart);
}
