//! The main menu: a card for each game, side by side, or one below another on an upright screen.

use bevy::prelude::*;

use super::{illustration::Illustration, lines::Lines, widgets::*};
use crate::{
    games::GAMES,
    round::Game,
    shell::screens::{Layout, Page},
};

const GAP: f32 = 10.0;
const CARD_PADDING: f32 = 8.0;
/// The height that everything but the cards needs.
const TRIMMINGS: f32 = 170.0;

pub(super) fn spawn(root: &mut Parent, page: &Page, layout: &Layout) {
    let gap = if layout.size.y < 700.0 && layout.is_portrait() || layout.is_short() {
        12.0
    } else {
        26.0
    };
    let width = (layout.size.x - 2.0 * GAP).min(if layout.is_portrait() { 460.0 } else { 1000.0 });
    let choices = || page.choices.iter().enumerate();
    root.spawn(Node { width: px(width), ..column(gap) }).with_children(|menu| {
        spawn_title(menu, &page.title, layout);
        let flex_direction = if layout.is_portrait() { FlexDirection::Column } else { default() };
        let cards = Node { flex_direction, column_gap: px(GAP), row_gap: px(GAP), ..default() };
        menu.spawn(cards).with_children(|cards| {
            for (index, game) in choices().filter_map(|(index, it)| Some((index, it.game?))) {
                spawn_card(cards, index, game, width, layout);
            }
        });
        menu.spawn(flow(GAP)).with_children(|others| {
            for (index, other) in choices().filter(|(_, it)| it.game.is_none()) {
                let node = framed(
                    row(0.0),
                    UiRect::horizontal(px(if layout.is_portrait() { 8 } else { 16 })),
                );
                let words = children![label(&other.label, 14.0, TEXT)];
                others.spawn((choice(index, node, TEXT, layout), words));
            }
        });
        prompt_bar(menu, &page.prompts, TEXT, layout);
    });
}

pub(super) fn lines(layout: &Layout) -> Option<Lines> {
    (!layout.is_portrait()).then_some(Lines { are_rows: true, length: GAMES.len(), count: 2 })
}

/// The letters take the games' colours in turn.
fn spawn_title(menu: &mut Parent, title: &str, layout: &Layout) {
    let size = (layout.size.min_element() / 12.0).clamp(28.0, 44.0).round();
    let letters = Node { justify_content: JustifyContent::Center, ..row(size / 6.0) };
    menu.spawn(letters).with_children(|letters| {
        for (index, letter) in title.chars().enumerate() {
            let game = GAMES[index * GAMES.len() / title.len()];
            let slot = Node { width: px(size * 0.61), ..default() };
            letters.spawn((slot, label(letter, size, accent(Some(game)))));
        }
    });
}

fn spawn_card(cards: &mut Parent, index: usize, game: &'static Game, width: f32, layout: &Layout) {
    let count = GAMES.len() as f32;
    let frame = 2.0 * CARD_PADDING + 2.0;
    let (node, tile) = if layout.is_portrait() {
        let height = (layout.size.y - TRIMMINGS - choice_height(layout)) / count - GAP - frame;
        (row(12.0), (height / 5.0).min(width / 19.0))
    } else {
        let card = (width + GAP) / count - GAP;
        let node = Node { width: px(card), ..column(8.0) };
        (node, ((card - frame) / 7.0).min((layout.size.y - TRIMMINGS - 90.0) / 5.0))
    };
    let accent = accent(Some(game));
    let (title_size, pitch_size) = if tile < 22.0 { (16.0, 12.0) } else { (19.0, 14.0) };
    let words = children![text(game.title, title_size, accent), text(game.pitch, pitch_size, DIM)];
    cards.spawn((
        choice(index, framed(node, UiRect::all(px(CARD_PADDING))), accent, layout),
        children![
            Illustration::of(game, &game.picture, tile),
            (Node { min_width: px(0), ..column(4.0) }, words)
        ],
    ));
}
