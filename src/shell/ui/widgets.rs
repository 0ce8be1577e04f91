//! The colours and small parts that the interface is made of.

use bevy::prelude::*;

use super::layout::Layout;
use crate::{
    round::Game,
    shell::{
        input::{Clickable, Hovered},
        screens::{
            Selection,
            hints::{Control, Hint},
        },
        state::Screen,
    },
};

pub const BACKGROUND: Color = Color::srgb_u8(0x0b, 0x0e, 0x14);
pub const SURFACE: Color = Color::srgb_u8(0x12, 0x17, 0x22);
pub const RAISED: Color = Color::srgb_u8(0x20, 0x28, 0x39);
pub const EDGE: Color = Color::srgb_u8(0x2c, 0x35, 0x49);
pub const TEXT: Color = Color::srgb_u8(0xe8, 0xec, 0xf4);
pub const DIM: Color = Color::srgb_u8(0x9a, 0xa5, 0xba);

/// The smallest thing that a finger can be asked to hit.
const FINGER: f32 = 44.0;

pub type Parent<'a> = ChildSpawnerCommands<'a>;

pub fn accent(game: Option<&Game>) -> Color {
    game.map_or(TEXT, |game| Color::srgb_u8(game.accent[0], game.accent[1], game.accent[2]))
}

pub fn text(words: impl Into<String>, size: f32, colour: Color) -> impl Bundle {
    let font = TextFont { font_size: FontSize::Px(size), ..default() };
    (Text::new(words), font, TextColor(colour))
}

/// Text that never wraps.
pub fn label(words: impl Into<String>, size: f32, colour: Color) -> impl Bundle {
    (text(words, size, colour), TextLayout::no_wrap())
}

pub fn column(gap: f32) -> Node {
    Node { flex_direction: FlexDirection::Column, row_gap: px(gap), ..default() }
}

pub fn row(gap: f32) -> Node {
    Node { align_items: AlignItems::Center, column_gap: px(gap), ..default() }
}

/// A row that wraps, with its lines centred.
pub fn flow(gap: f32) -> Node {
    Node {
        flex_wrap: FlexWrap::Wrap,
        justify_content: JustifyContent::Center,
        row_gap: px(gap.min(6.0)),
        ..row(gap)
    }
}

/// Covers the window.
pub fn screenful(node: Node) -> Node {
    Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: percent(100),
        ..node
    }
}

pub fn framed(node: Node, padding: UiRect) -> Node {
    Node { padding, border: UiRect::all(px(1)), border_radius: BorderRadius::all(px(6)), ..node }
}

/// How a clickable node looks at rest, and its edge while it is selected or under the mouse.
#[derive(Component)]
pub struct Highlight {
    fill: Color,
    edge: Color,
    accent: Color,
}

pub fn choice_height(layout: &Layout) -> f32 {
    if layout.touch { FINGER } else { 30.0 }
}

pub fn choice(index: usize, node: Node, accent: Color, layout: &Layout) -> impl Bundle + use<> {
    let min_height =
        if node.min_height == Val::Auto { px(choice_height(layout)) } else { node.min_height };
    let highlight = Highlight { fill: SURFACE, edge: EDGE, accent };
    (Node { min_height, ..node }, Clickable::Choice(index), highlight)
}

/// Names a key and what it does, or offers a finger a button for it.
pub fn hint(parent: &mut Parent, hint: &Hint, accent: Color, layout: &Layout) {
    if layout.touch {
        let Control::Button(intent) = hint.control else { return };
        let node = Node {
            min_width: px(FINGER + 16.0),
            min_height: px(FINGER),
            flex_grow: 1.0,
            justify_content: JustifyContent::Center,
            ..framed(row(0.0), UiRect::horizontal(px(8)))
        };
        let highlight = Highlight { fill: RAISED, edge: EDGE, accent };
        let words = children![label(hint.label, 14.0, TEXT)];
        parent.spawn((node, Clickable::Button(intent), highlight, words));
        return;
    }
    let node = framed(row(7.0), UiRect::axes(px(5), px(3)));
    let words =
        children![label(hint.keys(&layout.legend), 13.0, accent), label(hint.label, 13.0, DIM)];
    let mut entity = parent.spawn((node, words));
    if let Control::Button(intent) = hint.control {
        let highlight = Highlight { fill: Color::NONE, edge: Color::NONE, accent };
        entity.insert((Clickable::Button(intent), highlight));
    }
}

pub fn hint_bar(parent: &mut Parent, hints: &[Hint], accent: Color, layout: &Layout) {
    parent.spawn(flow(6.0)).with_children(|bar| {
        hints.iter().for_each(|it| hint(bar, it, accent, layout));
    });
}

pub(super) fn highlight(
    mut nodes: Query<(&Clickable, &Highlight, &mut BackgroundColor, &mut BorderColor)>,
    (selection, screen): (Res<Selection>, Res<State<Screen>>),
    hovered: Res<Hovered>,
) {
    for (&clickable, highlight, mut fill, mut edge) in &mut nodes {
        let is_lit = match clickable {
            Clickable::Choice(index) => index == selection.on(**screen),
            other => Some(other) == **hovered,
        };
        fill.set_if_neq(BackgroundColor(if is_lit { RAISED } else { highlight.fill }));
        edge.set_if_neq(BorderColor::all(if is_lit { highlight.accent } else { highlight.edge }));
    }
}
