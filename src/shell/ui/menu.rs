//! The main menu: a card for each game, side by side, or one below another where room is short.

use bevy::prelude::*;

use super::{
    fit::{Need, Part},
    illustration::Illustration,
    lines::Lines,
    pen::Pen,
    scroll,
    widgets::*,
};
use crate::{
    games::GAMES,
    round::Game,
    shell::screens::{Layout, Page},
};

const GAP: f32 = 10.0;
const CARD_PADDING: f32 = 8.0;
/// The height that everything but the cards needs.
const TRIMMINGS: f32 = 170.0;

fn is_list(layout: &Layout) -> bool {
    layout.is_portrait() || layout.room().x < 600.0
}

pub(super) fn spawn(root: &mut Parent, page: &Page, pen: Pen) {
    let layout = pen.layout;
    let is_low = layout.room().y < 700.0 && is_list(layout) || layout.is_short();
    let gap = if is_low { 12.0 } else { 26.0 };
    let widest = if is_list(layout) { 460.0 * layout.text_scale } else { 1000.0 };
    let width = (layout.size.x - 2.0 * GAP).min(widest);
    let node = Node { width: px(width), max_height: percent(100), ..column(gap) };
    root.spawn(node).with_children(|menu| {
        spawn_title(menu, &pen.words(&page.title), pen);
        scroll::spawn(menu, gap, layout, |body| spawn_choices(body, page, width, pen));
        prompt_bar(menu, &page.prompts, pen);
    });
}

pub(super) fn lines(layout: &Layout) -> Option<Lines> {
    (!is_list(layout)).then_some(Lines { are_rows: true, length: GAMES.len(), count: 2 })
}

/// The letters take the games' colours in turn.
fn spawn_title(menu: &mut Parent, title: &str, pen: Pen) {
    let size = (pen.layout.size.min_element() / 12.0).clamp(28.0, 44.0).round();
    let letters = Node { justify_content: JustifyContent::Center, ..row(size * pen.shrink / 6.0) };
    menu.spawn((letters, Need::Whole(Part::Page))).with_children(|letters| {
        for (index, letter) in title.chars().enumerate() {
            let game = GAMES[index * GAMES.len() / title.chars().count()];
            // A space alone has no width.
            let least = if letter == ' ' { px(size * pen.shrink * 0.61) } else { Val::Auto };
            let slot = Node { min_width: least, flex_shrink: 0.0, ..default() };
            letters.spawn((slot, pen.artwork(letter.into(), size, accent(Some(game)))));
        }
    });
}

fn spawn_choices(body: &mut Parent, page: &Page, width: f32, pen: Pen) {
    let (layout, choices) = (pen.layout, || page.choices.iter().enumerate());
    let flex_direction = if is_list(layout) { FlexDirection::Column } else { default() };
    let cards = Node { flex_direction, column_gap: px(GAP), row_gap: px(GAP), ..default() };
    body.spawn(cards).with_children(|cards| {
        for (index, game) in choices().filter_map(|(index, it)| Some((index, it.game?))) {
            spawn_card(cards, index, game, width, pen);
        }
    });
    body.spawn(flow(GAP)).with_children(|others| {
        for (index, other) in choices().filter(|(_, it)| it.game.is_none()) {
            let padding = UiRect::horizontal(px(if layout.is_portrait() { 8 } else { 16 }));
            let words = children![pen.label(&other.label, 14.0, TEXT)];
            others.spawn((choice(index, framed(row(0.0), padding), TEXT, layout), words));
        }
    });
}

fn spawn_card(cards: &mut Parent, index: usize, game: &'static Game, width: f32, pen: Pen) {
    let (layout, count) = (pen.layout, GAMES.len() as f32);
    let frame = 2.0 * CARD_PADDING + 2.0;
    let (node, tile) = if is_list(layout) {
        let height = (layout.size.y - TRIMMINGS - choice_height(layout)) / count - GAP - frame;
        (
            row(12.0),
            (height / 5.0).max(10.0 * layout.text_scale).min(width / 19.0 / layout.text_scale),
        )
    } else {
        let card = (width + GAP) / count - GAP;
        let height = layout.size.y - (TRIMMINGS + 90.0) * layout.text_scale;
        (
            Node { width: px(card), ..column(8.0) },
            ((card - frame) / 7.0).min(height / 5.0).max(12.0),
        )
    };
    let accent = accent(Some(game));
    let (title_size, pitch_size) = if tile < 22.0 { (16.0, 12.0) } else { (19.0, 14.0) };
    let title = pen.text(&game.title.into(), title_size, accent);
    let words = children![title, pen.text(&game.pitch.into(), pitch_size, DIM)];
    cards.spawn((
        choice(index, framed(node, UiRect::all(px(CARD_PADDING))), accent, layout),
        children![
            Illustration::of(game, &game.picture, tile),
            (Node { min_width: px(0), flex_grow: 1.0, ..column(4.0) }, words)
        ],
    ));
}
