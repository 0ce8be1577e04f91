//! Turns a request from the menu, the command line or a link into the round to play.

use bevy::prelude::*;

use super::{
    current::{LevelFile, StageList},
    dealer::Dealer,
    entering::{Enter, Leave},
};
use crate::{
    games::{find_game, find_mode},
    request::Request,
    round::{Game, Mode, Start},
    shell::{files::AssetFiles, state::Notices},
    stages::Stages,
    store::{Place, Preferences, Store},
    text::excerpt,
};

/// Opens what is asked for by name, or else what the player left unfinished in that game.
#[derive(Event)]
pub struct Open(pub Request);

/// Opens the board that was last played, in whichever game.
#[derive(Event)]
pub struct OpenLast;

/// Opens the round of somebody's recording, at its start.
#[derive(Event)]
pub struct OpenShared(pub Start);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open).add_observer(open_last).add_observer(open_shared);
}

fn open(
    open: On<Open>,
    (store, files, preferences): (Res<Store>, Res<AssetFiles>, Res<Preferences>),
    (mut dealer, mut notices): (ResMut<Dealer>, ResMut<Notices>),
    mut commands: Commands,
) {
    let mut request = open.0.clone();
    if request.mode.is_none() && request.seed.is_none() {
        request.mode = mode_left(request.game, &preferences, &store).map(|it| it.id.to_owned());
    }
    match request.start(files.campaign(), store.today(), dealer.fresh_seed()) {
        Ok(start) => {
            change_to(request.file.take(), &store, &mut commands);
            // A step of its own, because leaving may have saved the very round to look for.
            commands.run_system_cached_with(enter_what_was_left, (request, start));
        }
        Err(error) => notices.echo(&format!("{error}.")),
    }
}

fn change_to(file: Option<Stages>, store: &Store, commands: &mut Commands) {
    file.iter().for_each(|file| store.keep_collection(file));
    commands.trigger(Leave);
    commands.insert_resource(LevelFile(file));
}

/// The mode last played, if a map of it is unfinished.
fn mode_left(
    game: &'static Game,
    preferences: &Preferences,
    store: &Store,
) -> Option<&'static Mode> {
    let mode = find_mode(game, preferences.modes.get(game.id)?).ok()?;
    store.map_left(game, mode).map(|_| mode)
}

/// `start` is what the request would stand for if nothing had ever been played.
fn enter_what_was_left(
    In((request, start)): In<(Request, Start)>,
    (store, list): (Res<Store>, StageList),
    mut dealer: ResMut<Dealer>,
    mut commands: Commands,
) {
    let start = match request.level {
        Some(_) => start,
        None if start.stage.is_some() => stage_reached(start, list.stages(), &store),
        None => map_to_play(start, &request, &store, &mut dealer),
    };
    let is_named = request.seed.is_some() || request.level.is_some();
    commands.trigger(Enter { start, is_restart: is_named && !request.is_return });
}

fn stage_reached(first: Start, stages: &Stages, store: &Store) -> Start {
    let number = store.stage_reached(&first, stages);
    number.and_then(|it| stages.get(it).ok()).map(|it| first.with_stage(it)).unwrap_or(first)
}

/// A map that was left keeps its board, whatever its seed would give today.
fn map_to_play(start: Start, request: &Request, store: &Store, dealer: &mut Dealer) -> Start {
    let is_free = start.is_endless() && request.seed.is_none();
    let is_continued = request.is_return && request.seed.is_none();
    let left = store.map_left(start.game, start.mode).map(|it| it.start);
    match left.filter(|left| is_free || is_continued || left.seed == start.seed) {
        Some(left) => left,
        None if is_free => dealer.next_round(&start),
        None => start,
    }
}

/// What [`OpenLast`] would open.
pub fn last_place(store: &Store) -> Option<(&'static Game, Place)> {
    let place = store.last_place()?;
    Some((find_game(&place.game).ok()?, place))
}

fn open_last(
    _: On<OpenLast>,
    store: Res<Store>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let Some((game, place)) = last_place(&store) else { return };
    let collection = place.collection.map(|id| {
        let found = store.collections().into_iter().find(|collection| collection.id == id);
        found
            .ok_or("The levels that you last played are not saved. Open them again".to_owned())?
            .stages()
    });
    match collection.transpose() {
        Ok(file) => {
            let mode = Some(place.mode);
            commands.trigger(Open(Request { mode, file, is_return: true, ..Request::new(game) }));
        }
        Err(error) => notices.echo(&format!("{error}.")),
    }
}

/// A stage that is not in the campaign becomes a collection of its own, to be found again.
fn open_shared(
    shared: On<OpenShared>,
    (store, files): (Res<Store>, Res<AssetFiles>),
    mut commands: Commands,
) {
    let (mut start, mut file) = (shared.0.clone(), None);
    if let Some((stage, board)) = shared.0.stage.as_ref().zip(shared.0.board.as_ref()) {
        let campaign = files.campaign();
        match campaign.number_of(&board.text).and_then(|number| campaign.get(number).ok()) {
            Some((stage, board)) => (start.stage, start.board) = (Some(stage), Some(board)),
            None => {
                let title = excerpt(stage.title.as_deref().unwrap_or("A shared level"), 80);
                file = Some(Stages::single(&title, &board.text));
            }
        }
    }
    change_to(file, &store, &mut commands);
    commands.trigger(Enter::at_start(start));
}
