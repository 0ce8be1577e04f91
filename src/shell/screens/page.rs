//! What a screen shows, as data, and which of its choices is selected.

use std::collections::HashMap;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::prompts::{self, Prompt};
use crate::{
    phrase::Phrase,
    round::{BoardSize, Game, Picture, Scene, Start},
    shell::{
        input::{Intent, Intents},
        state::{Activity, Overlay, Overlays, Screen, Settle, Settled, in_front},
    },
    text::slug,
};

#[derive(Resource, Default)]
pub struct Page {
    pub shape: Shape,
    pub title: Phrase,
    pub paragraphs: Vec<Phrase>,
    /// The game that it is about, where no round says so.
    pub game: Option<&'static Game>,
    /// The art that it wears, where that is not the round's.
    pub dress: Option<Dress>,
    /// The game whose pieces are shown with their names.
    pub cast: &'static [(&'static str, &'static str)],
    pub picture: Option<&'static Picture>,
    /// The board that it is about.
    pub scene: Option<Scene>,
    pub verdict: Option<Verdict>,
    /// How much of each chapter is solved, from 0 to 1, and whether it is the one on show.
    pub chapters: Vec<(f32, bool)>,
    /// Those of a contest.
    pub seats: Vec<SeatCard>,
    /// Pairs of a label and a value.
    pub facts: Vec<(Phrase, Phrase)>,
    pub choices: Vec<Choice>,
    /// Those of a workbench.
    pub tools: Vec<Tool>,
    /// The paragraphs of its help, where that is not its game's.
    pub help: &'static [&'static str],
    /// The keys that matter on this page. They are buttons too.
    pub prompts: Vec<Prompt>,
}

/// Whose art something is drawn in.
#[derive(Clone)]
pub struct Dress {
    pub game: &'static Game,
    /// As the name of its folder.
    pub chapter: Option<String>,
}

/// What a result shows besides its facts.
pub struct Verdict {
    /// Its title, without the stars.
    pub heading: Phrase,
    /// Which stage or mode it was.
    pub caption: Option<Phrase>,
    pub is_loss: bool,
    /// Without stars, the first fact is shown large.
    pub stars: Option<u32>,
    /// How near it came to the player's best, from 0 to 1.
    pub share_of_best: Option<f32>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Shape {
    /// Nothing covers the board.
    #[default]
    Clear,
    /// The title alone, at the edge of the board.
    Caption,
    Dialog,
    /// A card beside the board, which shows how the round ended.
    Verdict,
    /// The title picture, and a card for each choice that has a picture.
    Menu,
    /// The same cards, under a title in words.
    Cards,
    /// Every sprite of the art that it wears.
    Gallery,
    /// A grid of levels, which its own screen moves the selection in.
    Picker,
    /// Tools and keys round a board that has no round.
    Workbench,
}

pub struct Choice {
    pub label: Phrase,
    /// Whether a long label is cut short, where another would take a second line.
    pub is_abridged: bool,
    /// Whether it is to stand out among its neighbours.
    pub is_prominent: bool,
    /// A line under the label.
    pub note: Option<Phrase>,
    /// The present value, if it is a setting.
    pub value: Option<Phrase>,
    /// The game that it leads to.
    pub game: Option<&'static Game>,
    pub picture: Option<&'static Picture>,
    /// In the level picker.
    pub card: Option<Card>,
    pub intent: Intent,
    /// What Left and Right do on it, instead of moving the selection.
    pub sideways: Option<[Intent; 2]>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Tool {
    pub label: &'static str,
    /// The name of a sprite, or else a sign that stands in for one.
    pub icon: Result<&'static str, char>,
    pub is_in_hand: bool,
}

pub struct SeatCard {
    pub sprite: &'static str,
    pub name: Phrase,
    pub note: Phrase,
    /// Whether it is a person's on the join screen, or the winner's in a result.
    pub is_lit: bool,
    pub is_empty: bool,
}

pub struct Card {
    /// The board, or what is wrong with it.
    pub thumbnail: Result<Scene, Phrase>,
    pub title: Option<Phrase>,
    /// Those that were won, where they are drawn and not part of the caption.
    pub stars: Option<u32>,
    /// The player's best, or else who made it.
    pub caption: Phrase,
    pub is_solved: bool,
}

impl Dress {
    pub fn new(game: &'static Game, chapter: Option<&str>) -> Self {
        Self { game, chapter: chapter.map(slug).filter(|folder| !folder.is_empty()) }
    }
}

impl PartialEq for Dress {
    fn eq(&self, other: &Self) -> bool {
        self.game.id == other.game.id && self.chapter == other.chapter
    }
}

impl From<&'static Game> for Dress {
    fn from(game: &'static Game) -> Self {
        Self::new(game, None)
    }
}

impl From<&Start> for Dress {
    fn from(start: &Start) -> Self {
        Self::new(start.game, start.stage.as_ref().and_then(|stage| stage.chapter.as_deref()))
    }
}

impl Page {
    pub fn dialog(title: impl Into<Phrase>) -> Self {
        Self { shape: Shape::Dialog, title: title.into(), ..default() }
    }
}

impl Choice {
    pub fn new(label: impl Into<Phrase>, intent: Intent) -> Self {
        Self {
            label: label.into(),
            is_abridged: false,
            is_prominent: false,
            note: None,
            value: None,
            game: None,
            picture: None,
            card: None,
            intent,
            sideways: None,
        }
    }

    pub fn prominent(self) -> Self {
        Self { is_prominent: true, ..self }
    }

    pub fn showing(self, value: impl Into<Phrase>) -> Self {
        Self { value: Some(value.into()), ..self }
    }
}

/// The selected choice of each screen, so that going back finds it where it was.
#[derive(Resource, Default)]
pub struct Selection(HashMap<Screen, usize>);

impl Selection {
    pub fn on(&self, screen: impl Into<Screen>) -> usize {
        self.0.get(&screen.into()).copied().unwrap_or(0)
    }

    pub fn set(&mut self, screen: impl Into<Screen>, index: usize) {
        self.0.insert(screen.into(), index);
    }
}

/// The controls that are named on the screen now.
#[derive(SystemParam)]
pub struct ShownPrompts<'w> {
    page: Res<'w, Page>,
    screen: Res<'w, State<Screen>>,
    round: Option<(Res<'w, Start>, Res<'w, BoardSize>)>,
}

impl ShownPrompts<'_> {
    fn in_front(&self) -> Vec<Prompt> {
        match **self.screen {
            Screen::Activity(Activity::Ready | Activity::Playing) => self.of_panel(),
            _ => self.page.prompts.clone(),
        }
    }

    pub fn of_panel(&self) -> Vec<Prompt> {
        match self.round.as_ref().filter(|_| *self.screen != Overlay::Viewer.into()) {
            Some((start, size)) => prompts::in_round(start, **size),
            None => self.page.prompts.clone(),
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Page>().init_resource::<Selection>();
    app.add_observer(choose.run_if(|page: Res<Page>| !page.choices.is_empty()));
    app.add_observer(pick_meaning);
}

/// Shows the page that `describe` returns whenever `screen` comes to the front or is refreshed.
pub fn add<M>(
    app: &mut App,
    screen: impl Into<Screen>,
    describe: impl IntoSystem<(), Page, M> + 'static,
) {
    let show = |In(page): In<Page>, mut shown: ResMut<Page>| *shown = page;
    let is_outdated = in_front(screen.into()).and_then(resource_changed::<Overlays>);
    app.add_systems(Settled, describe.pipe(show).run_if(is_outdated).in_set(Settle::Describe));
}

/// The page that is `pages` after `page`. The first of the `count` follows the last.
pub fn turned(page: usize, pages: i32, count: usize) -> usize {
    (page as i32 + pages).rem_euclid(count.max(1) as i32) as usize
}

fn choose(
    intent: On<Intent>,
    (page, screen): (Res<Page>, Res<State<Screen>>),
    mut selection: ResMut<Selection>,
    mut intents: ResMut<Intents>,
) {
    let count = page.choices.len();
    match *intent {
        Intent::Confirm => intents.push_front(page.choices[selection.on(**screen) % count].intent),
        Intent::Point(index) if page.shape != Shape::Picker => {
            selection.set(**screen, index % count)
        }
        _ => {}
    }
}

fn pick_meaning(intent: On<Intent>, shown: ShownPrompts, mut intents: ResMut<Intents>) {
    if let Intent::OneOf(meanings) = *intent {
        let mut offered = shown.in_front().into_iter().filter_map(Prompt::intent);
        intents.push_front(offered.find(|it| meanings.contains(it)).unwrap_or(meanings[0]));
    }
}
