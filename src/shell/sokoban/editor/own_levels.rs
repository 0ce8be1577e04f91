//! The list of the player's own levels: to edit, reorder, delete, play and export.

use bevy::prelude::*;

use super::{
    opening::{EditOwn, new_level, take_in_hand},
    screen::title_of,
    work::Work,
};
use crate::{
    games::{STAGE_GAME, sokoban},
    phrase::{Phrase, phrase},
    puzzle::{draft::Draft, formats},
    request::Request,
    shell::{
        files::CurrentLanguage,
        input::Intent,
        screens::{Choice, Page, Selection, page, prompts, turned},
        session::{Open, OpenEditor, exchange::SavesAtRisk},
        sokoban::solution_files::ExportLevels,
        state::{Activity, Navigator, Notices, Overlay, in_front},
    },
    stages::Stages,
    store::{OwnLevel, Store},
};

const ON_A_PAGE: usize = 5;
/// A comment, by which an earlier copy of the collection is told from a file of the same name.
const OWN_FILE: &str = ":: Made in the editor\n\n";
/// `Intent::Export` is that of all saves.
const EXPORT: Intent = Intent::Share;

#[derive(Resource, Default)]
struct List {
    levels: Vec<OwnLevel>,
    page: usize,
    /// The one whose own page is shown.
    chosen: Option<usize>,
    /// Whether the player is asked about deleting that.
    is_asking: bool,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<List>();
    page::add(app, Overlay::OwnLevels, describe);
    app.add_observer(open.run_if(in_front(Activity::Menu).or_else(in_front(Overlay::EditorMenu))));
    app.add_observer(respond.run_if(in_front(Overlay::OwnLevels)));
}

fn open(
    intent: On<Intent>,
    (store, activity): (Res<Store>, Res<State<Activity>>),
    (mut list, mut selection): (ResMut<List>, ResMut<Selection>),
    mut navigator: Navigator,
    mut commands: Commands,
) {
    if *intent == Intent::Editor {
        *list = List { levels: store.own_levels(), ..default() };
        if list.levels.is_empty() && *activity == Activity::Menu {
            return commands.trigger(OpenEditor { is_return: false });
        }
        selection.set(Overlay::OwnLevels, 0);
        navigator.open(Overlay::OwnLevels);
    }
}

fn describe(list: Res<List>, is_at_risk: Option<Res<SavesAtRisk>>) -> Page {
    let mut prompts = vec![prompts::CHOOSE, prompts::CONFIRM, prompts::BACK];
    if let Some(index) = list.chosen {
        let level = &list.levels[index];
        let choices = match list.is_asking {
            true => vec![
                Choice::new("library-keep", Intent::Back),
                Choice::new("own-delete-it", Intent::Forget),
            ],
            false => vec![
                Choice::new("do-edit", Intent::Edit),
                Choice::new("own-move-up", Intent::Adjust(-1)),
                Choice::new("own-move-down", Intent::Adjust(1)),
                Choice::new("own-delete", Intent::Forget),
            ],
        };
        let place = phrase!("records-table-number", number = index + 1, count = list.levels.len());
        return Page {
            scene: Some(sokoban::scene_of(&level.board)),
            dress: Some(STAGE_GAME.into()),
            choices,
            prompts,
            ..Page::dialog(match list.is_asking {
                true => "own-delete-question".into(),
                false => Phrase::Joined(vec![place, title_of(level)], " · "),
            })
        };
    }
    let shown = list.levels.iter().enumerate().skip(list.page * ON_A_PAGE).take(ON_A_PAGE);
    let levels = shown.map(|(index, level)| {
        let size =
            Phrase::verbatim(format!("{}×{}", level.board.size().width, level.board.size().height));
        let label = Phrase::series([(index + 1).into(), title_of(level)]);
        Choice { is_abridged: true, ..Choice::new(label, Intent::Open(index)) }
            .showing(level.board.level().map_or("own-unfinished".into(), |_| size))
    });
    let export = Choice {
        note: is_at_risk.map(|_| "settings-export-advice".into()),
        ..Choice::new("own-export", EXPORT)
    };
    let of_all = [Choice::new("own-play", Intent::Levels), export]
        .into_iter()
        .filter(|_| !list.levels.is_empty());
    prompts.splice(2..2, prompts::PAGES.into_iter().filter(|_| list.levels.len() > ON_A_PAGE));
    Page {
        choices: [Choice::new("own-new", Intent::Editor)]
            .into_iter()
            .chain(levels)
            .chain(of_all)
            .collect(),
        prompts,
        ..Page::dialog("own-title")
    }
}

/// Those that are finished, as a level file called `name`.
fn collection(levels: &[OwnLevel], name: &str, notices: &mut Notices) -> Option<Stages> {
    let write = |level: &OwnLevel| {
        let [title, author] =
            [&level.title, &level.author].map(|it| Some(it.as_str()).filter(|it| !it.is_empty()));
        let write = |board: &Draft| {
            formats::write_in_collection(&board.tidy_level().ok()?, (title, author), &[])
        };
        // Stray walls round the room can be more than text can hold.
        write(&level.board)
            .or_else(|| write(&level.board.level().ok().map(|_| level.board.with_tidy_walls())?))
    };
    let finished = Vec::from_iter(levels.iter().filter_map(write));
    if finished.len() < levels.len() {
        notices.post(phrase!("own-left-out", count = levels.len() - finished.len()));
    }
    Stages::read(name, format!("{OWN_FILE}{}", finished.concat()).as_bytes()).ok()
}

fn respond(
    intent: On<Intent>,
    (mut list, store, language): (ResMut<List>, Res<Store>, Res<CurrentLanguage>),
    (mut selection, mut notices, work): (ResMut<Selection>, ResMut<Notices>, Option<Res<Work>>),
    mut navigator: Navigator,
    mut commands: Commands,
) {
    let mut selected = 0;
    match (*intent, list.chosen) {
        (Intent::Editor, None) => return commands.trigger(OpenEditor { is_return: false }),
        (Intent::Open(index), None) if index < list.levels.len() => list.chosen = Some(index),
        (Intent::TurnPage(pages), None) => {
            list.page = turned(list.page, pages, list.levels.len().div_ceil(ON_A_PAGE))
        }
        (Intent::Levels | EXPORT, None) => {
            let name = language.write(&"own-title".into());
            let Some(stages) = collection(&list.levels, &name, &mut notices) else { return };
            if *intent == EXPORT {
                return commands.trigger(ExportLevels(stages));
            }
            let is_own = |stages: Stages| {
                stages.file().is_some_and(|it| it.1.starts_with(OWN_FILE.as_bytes()))
            };
            store
                .collections()
                .iter()
                .filter(|it| it.name.starts_with(&name) && it.stages().is_ok_and(is_own))
                .for_each(|it| store.forget_collection(it));
            return commands
                .trigger(Open(Request { file: Some(stages), ..Request::new(STAGE_GAME) }));
        }
        (Intent::Back | Intent::Leave, None) => return navigator.back(),
        (Intent::Edit, Some(index)) => {
            return commands.trigger(EditOwn(list.levels[index].clone()));
        }
        (Intent::Adjust(places), Some(index)) => {
            let other = index.saturating_add_signed(places as isize).min(list.levels.len() - 1);
            list.levels.swap(index, other);
            store.arrange_own_levels(&list.levels);
            (list.chosen, selected) = (Some(other), selection.on(Overlay::OwnLevels));
        }
        (Intent::Forget | Intent::Back, Some(_)) if list.is_asking == (*intent == Intent::Back) => {
            list.is_asking ^= true
        }
        (Intent::Forget, Some(index)) => {
            store.forget_own_level(&list.levels[index]);
            if work.is_some_and(|work| work.level == list.levels[index]) {
                take_in_hand(new_level(&store), &mut commands);
            }
            *list = List { levels: store.own_levels(), ..default() };
        }
        (Intent::Back | Intent::Leave, Some(index)) => {
            (list.chosen, list.is_asking, list.page, selected) =
                (None, false, index / ON_A_PAGE, 1 + index % ON_A_PAGE);
        }
        _ => return,
    }
    selection.set(Overlay::OwnLevels, selected);
    navigator.refresh();
}
