//! Turns a request from the menu, the command line or a link into the round to play.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    current::{CurrentRound, LevelFile, StageList},
    dealer::Dealer,
    entering::{Enter, Leave, Resume},
    playback::Playback,
};
use crate::{
    calendar::Day,
    codec::{LONGEST_TITLE, Recording},
    games::find_game,
    request::Request,
    round::{ActionLog, Board, Game, Mode, Outcome, StageFile, Start},
    shell::{
        files::{AssetFiles, CurrentLanguage},
        state::Notices,
    },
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

/// Goes on playing from the end of a recording. The position that was there stays saved.
#[derive(Event)]
pub struct TakeOver(pub Recording);

/// Whoever has an editor answers this: with a new board, or on a return with the last one.
#[derive(Event)]
pub struct OpenEditor {
    pub is_return: bool,
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_observer(open_last)
        .add_observer(open_shared)
        .add_observer(take_over);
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
    match request.start(|mode| files.stages_of(mode), store.today(), dealer.fresh_seed()) {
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
        None if start.stage.is_some() => {
            let stages = list.of(start.mode);
            stage_reached(start, &stages, &store)
        }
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
    (store, preferences): (Res<Store>, Res<Preferences>),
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
            let has_speeds = game.modes.iter().any(|it| it.id == place.mode && it.has_speeds());
            let speed = has_speeds.then(|| preferences.speed(game).id().to_owned());
            let mode = Some(place.mode);
            commands.trigger(Open(Request {
                mode,
                speed,
                file,
                is_return: true,
                ..Request::new(game)
            }));
        }
        Err(error) => notices.echo(error.sentence()),
    }
}

fn open_shared(shared: On<OpenShared>, mut lists: Lists, mut commands: Commands) {
    let start = lists.open_for(&shared.0, &mut commands);
    commands.trigger(Enter::at_start(start));
}

fn take_over(
    it: On<TakeOver>,
    (round, playback): (Option<CurrentRound>, Option<Res<Playback>>),
    mut lists: Lists,
    mut commands: Commands,
) {
    let Ok(reached) = it.0.run() else { return };
    let board_of =
        |start: &Start| (start.game.id, start.board.as_ref().map(|board| board.text.clone()));
    let own = playback.map_or_else(|| round.map(|it| it.recording()), |it| it.interrupted.clone());
    let own = own.filter(|own| board_of(&own.start) == board_of(&it.0.start));

    // Help stays with a board until it is won.
    let unfinished =
        own.iter().filter(|own| own.run().is_ok_and(|it| it.outcome() == Outcome::Unfinished));
    let (straight, help) = (reached.straight_log(), unfinished.flat_map(|own| own.log.actions()));
    let help =
        Vec::from_iter(help.filter(|it| it.is_help() && !straight.actions().any(|own| own == *it)));
    let log = ActionLog::of(help.into_iter().chain(straight.actions()));

    commands.remove_resource::<Playback>();
    let start = match own {
        Some(own) => own.start,
        None => lists.open_for(&Start { target: None, ..it.0.start.clone() }, &mut commands),
    };
    commands.trigger(Resume(Recording { start, log }));
}

/// Where the stage of a recording may be found.
#[derive(SystemParam)]
struct Lists<'w> {
    open: StageList<'w>,
    files: Res<'w, AssetFiles>,
    store: Res<'w, Store>,
    language: Res<'w, CurrentLanguage>,
    notices: ResMut<'w, Notices>,
}

impl Lists<'_> {
    /// Opens the list that has the stage of `shared`, and returns the start that it has there. One
    /// that is neither in the open list nor in the campaign becomes a collection of its own, to be
    /// found again.
    fn open_for(&mut self, shared: &Start, commands: &mut Commands) -> Start {
        let (mut start, mut file) = (shared.clone(), None);
        let staged = shared.stage.as_ref().zip(shared.board.as_ref());
        if let Some((journey, (stage, board))) = shared.mode.journey.zip(staged) {
            let own = self.files.stages_of(shared.mode);
            match own.number_of(&board.text).and_then(|number| own.get(number).ok()) {
                Some((stage, _)) => start.stage = Some(stage),
                None => {
                    let (title, board) = (stage.title.clone(), board.text.to_string());
                    let author = stage.author.as_deref().map(str::to_owned);
                    let alone = StageFile { title, author, board, ..default() };
                    file = Some(Stages::of_journey(journey, vec![alone]));
                }
            }
        } else if let Some((stage, board)) = staged {
            let title =
                stage.title.clone().unwrap_or_else(|| self.language.write(&"name-shared".into()));
            let alone =
                Stages::single(&excerpt(&title, LONGEST_TITLE), stage.author.clone(), &board.text);
            if stage.is_trial {
                commands.trigger(Leave);
                commands.insert_resource(LevelFile(Some(alone)));
                return start;
            }
            // Without a target the round is the player's own, and must not bring them a stranger's par.
            let board =
                Board { par: board.par.filter(|_| start.target.is_some()), ..board.clone() };
            start.board = Some(board.clone());
            let find = |stages: &Stages| {
                Some((stages.get(stages.number_of(&board.text)?).ok()?, stages.clone()))
            };
            file = match find(self.open.stages()).or_else(|| find(self.files.campaign())) {
                Some(((stage, own), stages)) => {
                    start.stage = Some(stage);
                    start.board = Some(Board { par: own.par.or(board.par), ..own });
                    stages.file().is_some().then_some(stages)
                }
                None => Some(alone),
            };
        }
        change_to(file, &self.store, &mut self.notices, commands);
        start
    }
}
