//! The level picker. Only one page of levels exists at a time, so their number costs nothing.

use bevy::prelude::*;

use super::{
    heading::stage_title,
    layout::{CardGrid, Layout},
    page::{self, Card, Choice, Page, Selection, Shape},
    prompts::{self, Prompt},
};
use crate::{
    grid::Direction,
    phrase::phrase,
    round::{Game, Start},
    shell::{
        input::Intent,
        session::{Enter, StageList},
        state::{Navigator, Notices, Overlay, Settle, Settled, in_front},
    },
    stages::{Stages, Summary},
    store::Store,
};

#[derive(Resource)]
struct Picker {
    stages: Stages,
    /// An index into the stages.
    selected: usize,
    /// The number that is being typed.
    typed: usize,
}

pub(super) fn plugin(app: &mut App) {
    page::add(app, Overlay::Levels, describe);
    let refit = |mut navigator: Navigator| navigator.refresh();
    let refit = refit.run_if(in_front(Overlay::Levels).and_then(resource_changed::<Layout>));
    app.add_systems(Settled, refit.after(Settle::Measure).before(Settle::Describe));
    let can_open = |overlay: Res<State<Overlay>>| {
        matches!(**overlay, Overlay::None | Overlay::Paused | Overlay::Ending)
    };
    app.add_observer(open.run_if(resource_exists::<Start>.and_then(can_open)));
    app.add_observer(respond.run_if(in_front(Overlay::Levels)));
}

fn open(
    intent: On<Intent>,
    (start, list): (Res<Start>, StageList),
    mut notices: ResMut<Notices>,
    mut navigator: Navigator,
    mut commands: Commands,
) {
    let (Intent::Levels, Some(stage)) = (*intent, &start.stage) else { return };
    let selected = stage.number.min(list.stages().count()) - 1;
    commands.insert_resource(Picker { stages: list.stages().clone(), selected, typed: 0 });
    // It is about the board.
    notices.end_echo();
    navigator.open(Overlay::Levels);
}

fn card(Summary { title, credit, board }: Summary, game: &Game, store: &Store) -> Option<Card> {
    let best = board.as_ref().ok().and_then(|board| store.solved(board));
    let caption = match best {
        Some(best) => best.summary(),
        None => credit.as_deref().map(stage_title).unwrap_or_default(),
    };
    let draw = game.board_format.as_ref()?.thumbnail;
    let thumbnail =
        board.map(|board| draw(&board.text)).map_err(|it| phrase!("levels-broken", cause = it));
    let title = title.as_deref().map(stage_title);
    Some(Card { thumbnail, title, caption, is_solved: best.is_some_and(|best| best.stars > 0) })
}

fn describe(
    (picker, start, layout): (Res<Picker>, Res<Start>, Res<Layout>),
    store: Res<Store>,
    mut selection: ResMut<Selection>,
) -> Page {
    let (grid, count) = (CardGrid::fitting(&layout), picker.stages.count());
    let first = picker.selected - picker.selected % grid.count();
    selection.set(Overlay::Levels, picker.selected - first);
    let choices = Vec::from_iter((first..count).take(grid.count()).map(|index| Choice {
        card: picker.stages.summary(index + 1).and_then(|it| card(it, start.game, &store)),
        ..Choice::new(index + 1, Intent::Open(index))
    }));
    let page = grid.count() as i32;
    let mut prompts =
        vec![Prompt::choose("key-arrows-digits"), Prompt::key("do-play", Intent::Confirm)];
    if count > grid.count() {
        prompts.extend(prompts::PAGES);
    }
    if count > 200 {
        prompts.push(Prompt::button("levels-leap", Intent::TurnPage(100 / page)));
    }
    prompts.extend([Prompt::button("levels-file", Intent::OpenFile), prompts::BACK]);
    let title =
        phrase!("levels-title", first = first + 1, last = first + choices.len(), count = count);
    let paragraphs = vec![phrase!("levels-legend")];
    Page { shape: Shape::Picker, title, paragraphs, choices, prompts, ..default() }
}

fn respond(
    intent: On<Intent>,
    (layout, start): (Res<Layout>, Res<Start>),
    mut picker: ResMut<Picker>,
    mut selection: ResMut<Selection>,
    mut notices: ResMut<Notices>,
    mut navigator: Navigator,
    mut commands: Commands,
) {
    let grid = CardGrid::fitting(&layout);
    let (count, at, page) = (picker.stages.count(), picker.selected, grid.count());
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
                Ok(stage) => commands.trigger(Enter::where_left(start.with_stage(stage))),
                Err(error) => notices.echo(error.sentence()),
            }
            return;
        }
        Intent::Back | Intent::Leave | Intent::Levels => return navigator.back(),
        _ => return,
    };
    picker.selected = next.min(count - 1);
    selection.set(Overlay::Levels, picker.selected % page);
    if picker.selected / page != at / page {
        navigator.refresh();
    }
}
