//! What a screen shows, as data, and moving between its choices.

use std::collections::HashMap;

use bevy::prelude::*;

use super::{Screen, hints::Hint};
use crate::{
    grid::Direction,
    puzzle::formats::Entry,
    round::{Game, Picture},
    shell::input::{Intent, Intents},
    store::Solved,
};

#[derive(Resource, Default)]
pub struct Page {
    pub shape: Shape,
    pub title: String,
    pub paragraphs: Vec<String>,
    /// The game that it is about, where no round says so.
    pub game: Option<&'static Game>,
    /// The game whose pieces are shown with their names.
    pub cast: Option<&'static Game>,
    pub picture: Option<(&'static Game, &'static Picture)>,
    /// Pairs of a label and a value.
    pub facts: Vec<(String, String)>,
    pub choices: Vec<Choice>,
    /// The keys that matter on this page. They are buttons too.
    pub hints: Vec<Hint>,
    /// How `ui` has arranged the choices, if not in one line.
    pub lines: Option<Lines>,
}

/// Choices in `count` rows or columns. Each has `length` of them, and the last has all the rest.
#[derive(Clone, Copy)]
pub struct Lines {
    pub are_rows: bool,
    pub length: usize,
    pub count: usize,
}

impl Lines {
    /// The choice beside `selected` in another line, if `direction` leads across the lines.
    fn across(self, selected: usize, direction: Direction) -> Option<usize> {
        let step = match (direction, self.are_rows) {
            (Direction::Up, true) | (Direction::Left, false) => -1,
            (Direction::Down, true) | (Direction::Right, false) => 1,
            _ => return None,
        };
        let line = (selected / self.length).min(self.count - 1);
        let place = (selected - line * self.length).min(self.length - 1);
        Some(turned(line, step, self.count) * self.length + place)
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Shape {
    /// Nothing covers the board.
    #[default]
    Clear,
    /// The title alone, at the edge of the board.
    Prompt,
    Dialog,
    /// A dialog that keeps clear of the middle of the board, to show how the round ended.
    Verdict,
    Menu,
    /// A grid of levels, which its own screen moves the selection in.
    Picker,
}

pub struct Choice {
    pub label: String,
    /// A line under the label.
    pub note: Option<&'static str>,
    /// The present value, if it is a setting.
    pub value: Option<String>,
    /// The game whose picture and pitch go with it.
    pub game: Option<&'static Game>,
    /// The level whose thumbnail goes with it, and the best that has been done on it.
    pub entry: Option<(Entry, Option<Solved>)>,
    pub intent: Intent,
    /// What Left and Right do on it, instead of moving the selection.
    pub sideways: Option<[Intent; 2]>,
}

impl Page {
    pub fn dialog(title: impl Into<String>) -> Self {
        Self { shape: Shape::Dialog, title: title.into(), ..default() }
    }
}

impl Choice {
    pub fn new(label: impl Into<String>, intent: Intent) -> Self {
        Self {
            label: label.into(),
            note: None,
            value: None,
            game: None,
            entry: None,
            intent,
            sideways: None,
        }
    }

    pub fn showing(self, value: impl Into<String>) -> Self {
        Self { value: Some(value.into()), ..self }
    }
}

/// The selected choice of each screen, so that going back finds it where it was.
#[derive(Resource, Default)]
pub struct Selection(HashMap<Screen, usize>);

impl Selection {
    pub fn on(&self, screen: Screen) -> usize {
        self.0.get(&screen).copied().unwrap_or(0)
    }

    pub fn set(&mut self, screen: Screen, index: usize) {
        self.0.insert(screen, index);
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Page>();
    app.init_resource::<Selection>();
    app.add_observer(navigate.run_if(|page: Res<Page>| !page.choices.is_empty()));
}

/// The page that is `pages` after `page`. The first of the `count` follows the last.
pub(super) fn turned(page: usize, pages: i32, count: usize) -> usize {
    (page as i32 + pages).rem_euclid(count.max(1) as i32) as usize
}

/// For `OnEnter`: pipe a system that returns a page into this.
pub(super) fn show(In(page): In<Page>, mut shown: ResMut<Page>) {
    *shown = page;
}

fn navigate(
    intent: On<Intent>,
    page: Res<Page>,
    screen: Res<State<Screen>>,
    mut selection: ResMut<Selection>,
    mut intents: ResMut<Intents>,
) {
    let count = page.choices.len();
    let selected = selection.on(**screen) % count;
    let choice = &page.choices[selected];
    let next = match *intent {
        Intent::Move(Direction::Left) if let Some([left, _]) = choice.sideways => {
            return intents.push_front(left);
        }
        Intent::Move(Direction::Right) if let Some([_, right]) = choice.sideways => {
            return intents.push_front(right);
        }
        Intent::Confirm => return intents.push_front(choice.intent),
        _ if page.shape == Shape::Picker => return,
        Intent::Move(way)
            if let Some(next) = page.lines.and_then(|it| it.across(selected, way)) =>
        {
            next.min(count - 1)
        }
        Intent::Move(Direction::Down | Direction::Right) => selected + 1,
        Intent::Move(Direction::Up | Direction::Left) => selected + count - 1,
        Intent::Point(index) => index,
        _ => return,
    };
    selection.set(**screen, next % count);
}
