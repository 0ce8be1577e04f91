//! The level picker. Only one page of levels exists at a time, so their number costs nothing.

use bevy::prelude::*;

use super::{
    Choice, Page, Screen, Selection, Shape,
    hints::{self, Hint},
    page,
};
use crate::{
    grid::Direction,
    round::Start,
    shell::{Phase, input::Intent, notices::Notices, session},
    stages::Stages,
    store::Store,
};

#[derive(Resource)]
pub struct Picker {
    stages: Stages,
    /// An index into the stages.
    selected: usize,
    /// The number that is being typed.
    typed: usize,
    came_from: Screen,
}

/// How many levels fit in the window.
#[derive(Resource, PartialEq)]
pub struct PickerGrid {
    pub columns: usize,
    pub rows: usize,
}

impl PickerGrid {
    fn count(&self) -> usize {
        self.columns * self.rows
    }
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(PickerGrid { columns: 4, rows: 2 });
    app.add_systems(OnEnter(Screen::Levels), describe.pipe(page::show));
    let is_outdated = in_state(Screen::Levels).and_then(resource_changed::<PickerGrid>);
    let refresh = describe.pipe(page::show).run_if(is_outdated);
    app.add_systems(Update, refresh.after(Phase::Respond).before(Phase::Present));
    app.add_observer(respond.run_if(in_state(Screen::Levels)));
}

pub(super) fn open(world: &mut World) {
    let Some(stage) = &world.resource::<Start>().stage else { return };
    let came_from = **world.resource::<State<Screen>>();
    let (stages, selected) = (session::stages(world), stage.number - 1);
    let selected = selected.min(stages.entries().len() - 1);
    world.insert_resource(Picker { stages, selected, typed: 0, came_from });
    world.resource_mut::<NextState<Screen>>().set(Screen::Levels);
}

fn describe(
    picker: Res<Picker>,
    (grid, store): (Res<PickerGrid>, Res<Store>),
    mut selection: ResMut<Selection>,
) -> Page {
    let entries = picker.stages.entries();
    let first = picker.selected - picker.selected % grid.count();
    selection.set(Screen::Levels, picker.selected - first);
    let shown = entries.iter().enumerate().skip(first).take(grid.count());
    let choices = Vec::from_iter(shown.map(|(index, entry)| Choice {
        entry: Some((entry.clone(), entry.level.as_ref().ok().and_then(|it| store.solved(it)))),
        ..Choice::new((index + 1).to_string(), Intent::Open(index))
    }));
    let page = grid.count() as i32;
    let mut hints = vec![Hint::choose("↑←↓→ 0–9"), Hint::key("Play", Intent::Confirm)];
    if entries.len() > grid.count() {
        hints.extend(hints::PAGES);
    }
    if entries.len() > 200 {
        hints.push(Hint::button("+100", Intent::TurnPage(100 / page)));
    }
    hints.extend([Hint::button("File…", Intent::OpenFile), hints::BACK]);
    let title = format!("Levels {}–{} of {}", first + 1, first + choices.len(), entries.len());
    Page { shape: Shape::Picker, title, choices, hints, ..default() }
}

fn respond(
    intent: On<Intent>,
    (grid, start): (Res<PickerGrid>, Res<Start>),
    mut picker: ResMut<Picker>,
    mut selection: ResMut<Selection>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let (count, at, page) = (picker.stages.entries().len(), picker.selected, grid.count());
    let typed = std::mem::take(&mut picker.typed);
    let next = match *intent {
        Intent::Move(Direction::Left) => (at + count - 1) % count,
        Intent::Move(Direction::Right) => (at + 1) % count,
        Intent::Move(Direction::Up) => at.checked_sub(grid.columns).unwrap_or(at),
        Intent::Move(Direction::Down) => at + grid.columns,
        Intent::TurnPage(pages) => page::turned(at / page, pages, count.div_ceil(page)) * page,
        Intent::Restart => 0,
        Intent::Point(index) => at - at % page + index,
        Intent::Digit(digit) => {
            picker.typed =
                Some(typed * 10 + digit).filter(|&number| number <= count).unwrap_or(digit);
            picker.typed.max(1) - 1
        }
        Intent::Open(index) => {
            match picker.stages.get(index + 1) {
                Ok(stage) => {
                    let start = start.with_stage(stage);
                    commands.queue(|world: &mut World| session::begin(world, start));
                }
                Err(error) => notices.echo(&format!("{error}.")),
            }
            return;
        }
        Intent::Back | Intent::Leave | Intent::Levels => {
            return commands.set_state(picker.came_from);
        }
        _ => return,
    };
    picker.selected = next.min(count - 1);
    selection.set(Screen::Levels, picker.selected % page);
    if picker.selected / page != at / page {
        commands.set_state(Screen::Levels);
    }
}
