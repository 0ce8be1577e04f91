//! The result of a round, on a card beside the board: its stars or its score, and the way on.

use bevy::prelude::*;

use super::{
    fit::{Need, Part},
    illustration::Illustration,
    pen::{Pen, bold},
    scroll, seats,
    widgets::*,
};
use crate::{
    shell::screens::{Dress, FallingStars, Page, Verdict},
    store::Preferences,
};

const WIDTH: f32 = 264.0;
/// The shares of the window that it may take from the board.
const MOST_WIDTH: f32 = 0.6;
const MOST_HEIGHT: f32 = 62.0;

/// The board keeps clear of this node.
#[derive(Component)]
pub struct VerdictCard;

/// A star that was won, counted from 0.
#[derive(Component)]
pub(super) struct Star(u32);

/// At the top of an upright window, and else at the right. The panel's buttons are at neither, so
/// a finger that is still tapping one finds nothing new.
pub(super) fn spawn(root: &mut Parent, page: &Page, verdict: &Verdict, dress: &Dress, pen: Pen) {
    let (layout, palette) = (pen.layout, pen.palette);
    let gap = if layout.is_short() || layout.is_portrait() { 6.0 } else { 12.0 };
    let card = Node { border: UiRect::all(px(2)), ..column(gap) };
    let node = match layout.is_portrait() {
        true => Node { width: px(layout.size.x - 16.0), max_height: percent(MOST_HEIGHT), ..card },
        false => Node {
            width: px((WIDTH * layout.text_scale).min(MOST_WIDTH * layout.size.x)),
            max_height: percent(100),
            align_self: AlignSelf::End,
            margin: UiRect::right(px(12)),
            ..card
        },
    };
    let colour = if verdict.is_loss { palette.danger } else { palette.accent };
    let card = (
        VerdictCard,
        plate(node, UiRect::axes(px(12), px(gap + 2.0)), pen),
        BorderColor::all(colour),
    );
    root.spawn((card, Need::Whole(Part::Page))).with_children(|card| {
        let size = if pen.words(&verdict.heading).chars().count() > 12 { 20.0 } else { 28.0 };
        let heading = pen.justified(&verdict.heading, size, colour, Justify::Center);
        card.spawn((heading, bold(size, colour), Node { flex_shrink: 0.0, ..default() }));
        scroll::spawn(card, gap, pen, |body| spawn_body(body, page, verdict, dress, pen));
        ways_on(card, &page.prompts, pen);
    });
}

fn spawn_body(body: &mut Parent, page: &Page, verdict: &Verdict, dress: &Dress, pen: Pen) {
    let (palette, is_roomy) = (pen.palette, !pen.layout.is_short());
    if let Some(caption) = &verdict.caption {
        body.spawn(pen.justified(caption, 13.0, palette.accent, Justify::Center));
    }
    let mut facts = &page.facts[..];
    if let Some(count) = verdict.stars {
        let side = if is_roomy { 60.0 } else { 48.0 };
        body.spawn(Node { justify_content: JustifyContent::Center, ..row(8.0) }).with_children(
            |row| {
                for place in 0..3 {
                    let mut socket = row.spawn(Node::default());
                    socket.with_child(Illustration::of_sprite(dress, "no_star", side));
                    if place < count {
                        let over = Node { position_type: PositionType::Absolute, ..default() };
                        socket.with_child((
                            Star(place),
                            Illustration::of_sprite(dress, "star", side),
                            over,
                            OverrideClip,
                        ));
                    }
                }
            },
        );
    } else if !page.seats.is_empty() {
        seats::spawn_lines(body, &page.seats, dress, pen);
    } else if let Some(((name, value), rest)) =
        facts.split_first().filter(|_| dress.game.board_format.is_none())
    {
        let size = if is_roomy { 52.0 } else { 42.0 };
        let figure = (pen.label(value, size, palette.text), bold(size, palette.text));
        body.spawn((
            Node { align_items: AlignItems::Center, ..column(0.0) },
            children![pen.label(name, 12.0, palette.dim), figure],
        ));
        facts = rest;
    }
    if let Some(share) = verdict.share_of_best {
        body.spawn(bar(share, palette.accent, pen));
    }
    let ink = if verdict.share_of_best == Some(1.0) { palette.accent } else { palette.text };
    for paragraph in &page.paragraphs {
        body.spawn(pen.justified(paragraph, 14.0, ink, Justify::Center));
    }
    if !facts.is_empty() {
        fact_row(body, facts, pen);
    }
}

/// Each comes down large and turning, faster and faster.
pub(super) fn drop_stars(
    mut stars: Query<(&Star, &mut UiTransform, &mut ImageNode)>,
    (falling, preferences): (Option<Res<FallingStars>>, Res<Preferences>),
) {
    let falling = falling.filter(|it| !it.is_over() && !preferences.reduced_motion);
    for (star, mut transform, mut image) in &mut stars {
        let fallen = falling.as_ref().map_or(1.0, |it| (it.landed - star.0 as f32).clamp(0.0, 1.0));
        let height = 1.0 - fallen * fallen;
        transform.set_if_neq(UiTransform {
            scale: Vec2::splat(1.0 + 0.9 * height),
            rotation: Rot2::radians(-0.6 * height),
            ..default()
        });
        image
            .reborrow()
            .map_unchanged(|image| &mut image.color)
            .set_if_neq(Color::WHITE.with_alpha(fallen.powi(2)));
    }
}
