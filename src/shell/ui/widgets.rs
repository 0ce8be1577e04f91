//! The colours and small parts that the interface is made of.

use bevy::prelude::*;

use super::pen::Pen;
use crate::{
    round::Game,
    shell::{
        input::Intent,
        screens::{
            Layout,
            prompts::{Control, Prompt},
        },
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

/// A node that takes the pointer. Where several overlap, the one drawn last does.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub enum Clickable {
    Button(Intent),
    /// One of the page's choices.
    Choice(usize),
    /// It only keeps the pointer from what is under it.
    Shield,
}

/// How a clickable node looks at rest, and its edge while it is selected or under the mouse.
#[derive(Component)]
pub struct Highlight {
    fill: Color,
    edge: Color,
    accent: Color,
}

impl Highlight {
    /// The colours of its fill and of its edge.
    pub fn colours(&self, is_lit: bool) -> (Color, Color) {
        if is_lit { (RAISED, self.accent) } else { (self.fill, self.edge) }
    }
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
pub fn spawn_prompt(parent: &mut Parent, prompt: &Prompt, pen: Pen) {
    let (accent, label) = (pen.accent, prompt.label.into());
    if pen.layout.touch {
        let Control::Button(intent) = prompt.control else { return };
        let node = Node {
            min_width: px(FINGER + 16.0),
            min_height: px(FINGER),
            flex_grow: 1.0,
            flex_shrink: 0.0,
            justify_content: JustifyContent::Center,
            ..framed(row(0.0), UiRect::horizontal(px(8)))
        };
        let highlight = Highlight { fill: RAISED, edge: EDGE, accent };
        let words = children![pen.label(&label, 14.0, TEXT)];
        parent.spawn((node, Clickable::Button(intent), highlight, words));
        return;
    }
    let node = framed(row(7.0), UiRect::axes(px(5), px(3)));
    let keys = prompt.keys(&pen.layout.legend);
    let words = children![pen.label(&keys, 13.0, accent), pen.label(&label, 13.0, DIM)];
    let mut entity = parent.spawn((node, words));
    if let Control::Button(intent) = prompt.control {
        let highlight = Highlight { fill: Color::NONE, edge: Color::NONE, accent };
        entity.insert((Clickable::Button(intent), highlight));
    }
}

pub fn prompt_bar(parent: &mut Parent, prompts: &[Prompt], pen: Pen) {
    parent.spawn(Node { flex_shrink: 0.0, ..flow(6.0) }).with_children(|bar| {
        prompts.iter().for_each(|it| spawn_prompt(bar, it, pen));
    });
}
