//! Turns a request from the menu, the command line or a link into the round to play.

use bevy::prelude::*;

use super::{
    current::{LevelFile, StageList},
    dealer::Dealer,
    entering::{Enter, Leave},
};
use crate::{
    calendar::Day,
    codec::Recording,
    games::find_game,
    request::Request,
    round::{Board, Game, Mode, Start},
    shell::{
        files::{AssetFiles, CurrentLanguage},
        state::Notices,
    },
    stages::Stages,
    store::{Place, Store},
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
    (store, files): (Res<Store>, Res<AssetFiles>),
    (mut dealer, mut notices): (ResMut<Dealer>, ResMut<Notices>),
    mut commands: Commands,
) {
    let mut request = open.0.clone();
    if request.mode.is_none() && request.seed.is_none() {
        request.mode = mode_left(request.game, &store).map(|it| it.id.to_owned());
    }
    match request.start(files.campaign(), store.today(), dealer.fresh_seed()) {
        Ok(start) => {
            change_to(request.file.take(), &store, &mut notices, &mut commands);
            // A step of its own, because leaving may have saved the very round to look for.
            commands.run_system_cached_with(enter_what_was_left, (request, start));
        }
        Err(error) => notices.echo(error.sentence()),
    }
}

fn change_to(file: Option<Stages>, store: &Store, notices: &mut Notices, commands: &mut Commands) {
    let new_file = file.as_ref().filter(|file| store.keep_collection(file));
    new_file.and_then(Stages::encoding_advice).into_iter().for_each(|advice| notices.post(advice));
    commands.trigger(Leave);
    commands.insert_resource(LevelFile(file));
}

/// The mode last played, if a map of it is unfinished.
fn mode_left(game: &'static Game, store: &Store) -> Option<&'static Mode> {
    store.last_mode(game).filter(|mode| store.map_left(game, mode).is_some())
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
    let start = request.is_return.then(|| store.with_target(&start)).flatten().unwrap_or(start);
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
    let is_wanted = |left: &Recording| {
        // The daily map of an earlier day is worth coming back to only if it was begun.
        let is_worth_it = !start.mode.is_daily || left.log.has_moves();
        is_free || is_continued && is_worth_it || left.start.seed == start.seed
    };
    let is_done = start.mode.is_daily
        && Day::of_seed(start.seed).is_some_and(|it| store.has_day(start.game, it));
    match store.map_left(start.game, start.mode).filter(is_wanted) {
        Some(left) if left.log.has_moves() || !is_done => left.start,
        _ if is_free => dealer.next_round(&start),
        _ if is_done && request.is_return && store.with_target(&start).is_none() => {
            start.with_seed(store.today().seed())
        }
        _ => start,
    }
}

/// What [`OpenLast`] would open. It cannot open a collection that has been forgotten.
pub fn last_place(store: &Store) -> Option<(&'static Game, Place)> {
    let place = store.last_place()?;
    let is_there = place.collection.as_ref().is_none_or(|id| store.has_collection(id));
    Some((find_game(&place.game).ok().filter(|_| is_there)?, place))
}

fn open_last(
    _: On<OpenLast>,
    store: Res<Store>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let Some((game, place)) = last_place(&store) else {
        if store.last_place().is_some() {
            notices.echo("notice-forgotten");
        }
        return;
    };
    let mut collections = store.collections().into_iter();
    let collection = place.collection.and_then(|id| collections.find(|it| it.id == id));
    match collection.map(|collection| collection.stages()).transpose() {
        Ok(file) => {
            let mode = Some(place.mode);
            commands.trigger(Open(Request { mode, file, is_return: true, ..Request::new(game) }));
        }
        Err(error) => notices.echo(error.sentence()),
    }
}

/// A stage that is neither in the open list nor in the campaign becomes a collection of its own,
/// to be found again.
fn open_shared(
    shared: On<OpenShared>,
    (store, files, list): (Res<Store>, Res<AssetFiles>, StageList),
    (language, mut notices): (Res<CurrentLanguage>, ResMut<Notices>),
    mut commands: Commands,
) {
    let (mut start, mut file) = (shared.0.clone(), None);
    if let Some((stage, board)) = shared.0.stage.as_ref().zip(shared.0.board.as_ref()) {
        // Without a target the round is the player's own, and must not bring them a stranger's par.
        let board = Board { par: board.par.filter(|_| start.target.is_some()), ..board.clone() };
        start.board = Some(board.clone());
        let find = |stages: &Stages| {
            Some((stages.get(stages.number_of(&board.text)?).ok()?, stages.clone()))
        };
        let title = stage.title.clone().unwrap_or_else(|| language.write(&"name-shared".into()));
        file = match find(list.stages()).or_else(|| find(files.campaign())) {
            Some(((stage, own), stages)) => {
                start.stage = Some(stage);
                start.board = Some(Board { par: own.par.or(board.par), ..own });
                stages.file().is_some().then_some(stages)
            }
            None => Some(Stages::single(&excerpt(&title, 80), &board.text)),
        };
    }
    change_to(file, &store, &mut notices, &mut commands);
    commands.trigger(Enter::at_start(start));
}
