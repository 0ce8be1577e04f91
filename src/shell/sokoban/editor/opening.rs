//! The ways into the editor: from the menu, a link, the command line, and any level.

use bevy::prelude::*;

use super::{tools::Hand, work::Work};
use crate::{
    codec::LONGEST_TITLE,
    games::{STAGE_GAME, sokoban},
    grid::Size,
    puzzle::draft::Draft,
    round::Start,
    shell::{
        input::Intent,
        screens::{Preview, WorkbenchDress},
        session::{Leave, OpenEditor},
        state::{Activity, Navigator, Notices, Overlay, Screen},
    },
    store::{OwnLevel, Store},
    text::excerpt,
};

const NEW_ROOM: Size = Size::new(9, 8);

/// Opens the editor on a copy of this round's level.
#[derive(Event)]
pub struct EditLevel(pub Start);

#[derive(Event)]
pub(super) struct EditOwn(pub OwnLevel);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_editor).add_observer(edit_own).add_observer(respond);
    app.add_observer(|it: On<EditLevel>, store: Res<Store>, mut commands: Commands| {
        copy_of(&it.0, &store).into_iter().for_each(|level| commands.trigger(EditOwn(level)));
    });
}

fn copy_of(start: &Start, store: &Store) -> Option<OwnLevel> {
    let level =
        sokoban::level_of(&start.board.as_ref().filter(|_| start.abilities().workshop)?.text);
    let stage = start.stage.clone().unwrap_or_default();
    let [title, author] = [stage.title.as_deref(), stage.author.as_deref()]
        .map(|it| excerpt(it.unwrap_or_default(), LONGEST_TITLE));
    Some(store.own_level_like((&level).into(), title, author))
}

fn open_editor(open: On<OpenEditor>, store: Res<Store>, mut commands: Commands) {
    let last = open.is_return.then(|| store.own_level_last_edited()).flatten();
    commands.trigger(EditOwn(last.unwrap_or_else(|| new_level(&store))));
}

pub(super) fn new_level(store: &Store) -> OwnLevel {
    store.own_level_like(Draft::room(NEW_ROOM), default(), default())
}

pub(super) fn take_in_hand(level: OwnLevel, commands: &mut Commands) {
    commands.insert_resource(Hand::over(&level.board));
    commands.insert_resource(Work::new(level));
}

/// The level that is in the editor already keeps its undo history.
fn edit_own(
    it: On<EditOwn>,
    (work, store): (Option<ResMut<Work>>, Res<Store>),
    mut commands: Commands,
) {
    commands.trigger(Leave);
    let old = work.map(|mut work| {
        work.save(&store);
        work.level.clone()
    });
    if old.as_ref() != Some(&it.0) {
        take_in_hand(it.0.clone(), &mut commands);
    }
    commands.insert_resource(WorkbenchDress(Some(STAGE_GAME.into())));
    // After leaving, which goes to the menu.
    commands.run_system_cached(|mut navigator: Navigator| navigator.go_to(Activity::Editing));
}

fn respond(
    intent: On<Intent>,
    (start, preview): (Option<Res<Start>>, Option<Res<Preview>>),
    screen: Res<State<Screen>>,
    (work, store, mut notices): (Option<Res<Work>>, Res<Store>, ResMut<Notices>),
    mut commands: Commands,
) {
    let start = match **screen {
        Screen::Overlay(Overlay::Preview) => preview.as_ref().map(|it| &it.recording.start),
        Screen::Activity(Activity::Playing | Activity::Finished)
        | Screen::Overlay(Overlay::Paused | Overlay::Toolbox) => start.as_deref(),
        _ => None,
    };
    match (*intent, start, work) {
        (Intent::Edit, Some(start), Some(work)) if start.is_trial() => {
            commands.trigger(EditOwn(work.level.clone()))
        }
        (Intent::Edit, Some(start), _) => commands.trigger(EditLevel(start.clone())),
        (Intent::Keep, Some(start), _) if let Some(level) = copy_of(start, &store) => {
            store.keep_own_level(&level, &level);
            notices.echo("own-kept");
        }
        _ => {}
    }
}
