//! Shows all the sprites of a theme, a game or a chapter at a time. It follows the files as they
//! are saved.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    heading::{stage_title, theme_name},
    page::{self, Dress, Page, Shape},
    prompts::{self, Prompt},
};
use crate::{
    games::GAMES,
    grid::Direction,
    phrase::{Phrase, phrase},
    round::{Game, Mode, Start, Supply},
    shell::{
        files::{AssetFiles, Dropped},
        input::Intent,
        state::{Navigator, Overlay, Settle, Settled, in_front},
    },
    store::{Preferences, Store},
};

/// A second press within this time takes no second picture off.
const DOUBLE_TAP: Duration = Duration::from_millis(450);

/// An index into the [`sections`].
#[derive(Resource, Default)]
struct Shown(usize);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shown>();
    page::add(app, Overlay::Gallery, describe);
    let has_changed = resource_changed::<AssetFiles>.or_eager(resource_changed::<Preferences>);
    let refresh = (|mut navigator: Navigator| navigator.refresh())
        .run_if(in_front(Overlay::Gallery).and_eager(has_changed));
    app.add_systems(Settled, refresh.before(Settle::Describe));
    app.add_observer(open.run_if(in_front(Overlay::Settings)));
    app.add_observer(respond.run_if(in_front(Overlay::Gallery)));
}

/// Each game, or each of its chapters.
fn sections(files: &AssetFiles) -> Vec<(&'static Game, Option<String>)> {
    let of_game = |&game: &&'static Game| {
        let has_stages = |mode: &&Mode| matches!(mode.supply, Supply::Stages(_));
        let mut chapters = Vec::from_iter((!has_stages(&&game.modes[0])).then_some(None));
        for stages in game.modes.iter().filter(has_stages).map(|mode| files.stages_of(mode)) {
            chapters.extend(stages.chapters().into_iter().map(|it| it.0.map(str::to_owned)));
        }
        chapters.dedup();
        chapters.into_iter().map(move |chapter| (game, chapter))
    };
    GAMES.iter().flat_map(of_game).collect()
}

fn open(
    intent: On<Intent>,
    (start, files): (Option<Res<Start>>, Res<AssetFiles>),
    mut shown: ResMut<Shown>,
    mut navigator: Navigator,
) {
    if *intent == Intent::Gallery {
        let sections = sections(&files);
        let of_round = |start: Res<Start>| {
            let (id, chapter) =
                (start.game.id, start.stage.as_ref().and_then(|it| it.chapter.as_deref()));
            let exact = sections.iter().position(|it| (it.0.id, it.1.as_deref()) == (id, chapter));
            exact.or(sections.iter().position(|it| it.0.id == id))
        };
        shown.0 = start.and_then(of_round).unwrap_or(shown.0);
        navigator.open(Overlay::Gallery);
    }
}

fn describe(
    (shown, files, dropped): (Res<Shown>, Res<AssetFiles>, Res<Dropped>),
    preferences: Res<Preferences>,
) -> Page {
    let sections = sections(&files);
    let (game, chapter) = &sections[shown.0 % sections.len()];
    let (game, chapter) = (*game, chapter.as_deref());
    let theme = files.theme_of(game, &preferences);
    let count = dropped.over(theme, game).count();
    let mut prompts = vec![
        Prompt::button("do-previous", Intent::TurnPage(-1)),
        Prompt::button("do-next", Intent::TurnPage(1)),
        Prompt::button("do-theme", Intent::NextTheme),
        Prompt::button("gallery-add", Intent::OpenFile),
    ];
    prompts.extend((count > 0).then_some(Prompt::button("gallery-take-off", Intent::Again)));
    prompts.push(prompts::BACK);
    let title = [Some(game.title.into()), chapter.map(stage_title), Some(theme_name(theme))];
    Page {
        shape: Shape::Gallery,
        title: Phrase::Joined(title.into_iter().flatten().collect(), " · "),
        dress: Some(Dress::new(game, chapter)),
        paragraphs: vec![if count > 0 {
            phrase!("gallery-worn", count = count)
        } else {
            phrase!("gallery-advice")
        }],
        prompts,
        ..default()
    }
}

fn respond(
    intent: On<Intent>,
    (files, preferences, store): (Res<AssetFiles>, Res<Preferences>, Res<Store>),
    (mut shown, mut dropped): (ResMut<Shown>, ResMut<Dropped>),
    (time, mut deaf_until): (Res<Time<Real>>, Local<Duration>),
    mut navigator: Navigator,
) {
    let sections = sections(&files);
    let mut turn = |pages| shown.0 = page::turned(shown.0, pages, sections.len());
    match *intent {
        Intent::TurnPage(pages) => turn(pages),
        Intent::Move(Direction::Left) => turn(-1),
        Intent::Move(Direction::Right) => turn(1),
        Intent::Again if time.elapsed() >= *deaf_until => {
            *deaf_until = time.elapsed() + DOUBLE_TAP;
            let game = sections[shown.0 % sections.len()].0;
            dropped
                .over(files.theme_of(game, &preferences), game)
                .take(1)
                .for_each(|it| store.forget_art(it));
            dropped.0 = store.dropped_art();
        }
        Intent::Back | Intent::Pause | Intent::Leave => return navigator.back(),
        _ => return,
    }
    navigator.refresh();
}
