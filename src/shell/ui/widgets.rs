//! The small parts that the interface is made of.

use bevy::prelude::*;

use super::pen::{Pen, bold};
use crate::{
    phrase::Phrase,
    shell::{
        input::Intent,
        screens::{
            Layout,
            prompts::{Control, Prompt},
        },
        theme::Palette,
    },
};

/// The smallest thing that a finger can be asked to hit.
const FINGER: f32 = 44.0;

pub type Parent<'a> = ChildSpawnerCommands<'a>;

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
    /// A place along it is a moment of the replay.
    Slider,
    /// It only keeps the pointer from what is under it.
    Shield,
}

/// A node that hides the board and the scenery behind it.
#[derive(Component)]
pub struct Plate;

/// Texts stand on these, because any picture may be behind them.
pub fn plate(node: Node, padding: UiRect, pen: Pen) -> impl Bundle + use<> {
    let node = Node { padding, border_radius: BorderRadius::all(px(8)), ..node };
    (Plate, node, BackgroundColor(pen.palette.panel))
}

/// The fill and the edge of a clickable node: at rest, and while it is selected or under the mouse.
#[derive(Component)]
pub struct Highlight(pub [(Color, Color); 2]);

impl Highlight {
    pub fn colours(&self, is_lit: bool) -> (Color, Color) {
        self.0[usize::from(is_lit)]
    }
}

pub fn choice_height(layout: &Layout) -> f32 {
    if layout.touch { FINGER } else { 30.0 }
}

pub fn choice(index: usize, node: Node, pen: Pen) -> impl Bundle + use<> {
    let Palette { panel, edge, raised, accent, .. } = *pen.palette;
    let min_height =
        if node.min_height == Val::Auto { px(choice_height(pen.layout)) } else { node.min_height };
    let highlight = Highlight([(panel, edge), (raised, accent)]);
    (Node { min_height, ..node }, Clickable::Choice(index), highlight, Plate)
}

/// The filled part of a [`bar`].
#[derive(Component)]
pub struct BarFill;

/// `share` runs from 0 to 1.
pub fn bar(share: f32, colour: Color, pen: Pen) -> impl Bundle + use<> {
    let line =
        Node { height: px(5), flex_shrink: 0.0, border_radius: BorderRadius::MAX, ..default() };
    let fill =
        (BarFill, Node { width: percent(100.0 * share), ..line.clone() }, BackgroundColor(colour));
    (line, BackgroundColor(pen.palette.edge), children![fill])
}

/// The name of a key, drawn as one.
pub fn keycap(prompt: &Prompt, pen: Pen) -> impl Bundle + use<> {
    let node = Node {
        padding: UiRect::axes(px(4), px(1)),
        border_radius: BorderRadius::all(px(4)),
        ..default()
    };
    let keys = pen.label(&prompt.keys(&pen.layout.legend), 12.0, pen.palette.accent);
    (node, BackgroundColor(pen.palette.raised), children![keys])
}

/// Names a key and what it does, or offers a finger a button for it.
pub fn spawn_prompt(parent: &mut Parent, prompt: &Prompt, pen: Pen) {
    let (Palette { raised, edge, accent, text, dim, .. }, label) =
        (*pen.palette, prompt.label.into());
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
        let highlight = Highlight([(raised, edge), (raised, accent)]);
        let words = children![pen.label(&label, 14.0, text)];
        parent.spawn((node, Clickable::Button(intent), highlight, Plate, words));
        return;
    }
    let node = framed(row(5.0), UiRect::all(px(2)));
    let mut entity =
        parent.spawn((node, children![keycap(prompt, pen), pen.label(&label, 13.0, dim)]));
    if let Control::Button(intent) = prompt.control {
        entity.insert((
            Clickable::Button(intent),
            Highlight([(Color::NONE, Color::NONE), (raised, accent)]),
        ));
    }
}

pub fn prompt_bar(parent: &mut Parent, prompts: &[Prompt], pen: Pen) {
    parent.spawn(Node { flex_shrink: 0.0, ..flow(6.0) }).with_children(|bar| {
        prompts.iter().for_each(|it| spawn_prompt(bar, it, pen));
    });
}

/// For a page that has no box of its own. A finger's buttons need no plate.
pub fn plated_prompt_bar(parent: &mut Parent, prompts: &[Prompt], pen: Pen) {
    if pen.layout.touch {
        return prompt_bar(parent, prompts, pen);
    }
    let node = Node {
        align_self: AlignSelf::Center,
        max_width: percent(100),
        flex_shrink: 0.0,
        ..column(0.0)
    };
    let mut frame = parent.spawn(plate(node, UiRect::axes(px(6), px(1)), pen));
    frame.with_children(|frame| prompt_bar(frame, prompts, pen));
}

/// Names over their values, side by side.
pub fn fact_row(parent: &mut Parent, facts: &[(Phrase, Phrase)], pen: Pen) {
    parent.spawn(flow(16.0)).with_children(|line| {
        for (name, value) in facts {
            let pair = Node { align_items: AlignItems::Center, ..column(0.0) };
            let (name, value) =
                (pen.label(name, 12.0, pen.palette.dim), pen.label(value, 17.0, pen.palette.text));
            line.spawn((pair, children![name, value]));
        }
    });
}

/// The first prompt is a large button, and the rest stand under it.
pub fn ways_on(parent: &mut Parent, prompts: &[Prompt], pen: Pen) {
    if let Some((first, others)) = prompts.split_first() {
        spawn_main_button(parent, first, pen);
        prompt_bar(parent, others, pen);
    }
}

fn spawn_main_button(parent: &mut Parent, prompt: &Prompt, pen: Pen) {
    let (palette, ink) = (pen.palette, pen.palette.on_accent());
    let node = Node {
        min_height: px(44),
        flex_shrink: 0.0,
        flex_wrap: FlexWrap::Wrap,
        justify_content: JustifyContent::Center,
        align_content: AlignContent::Center,
        border: UiRect::all(px(2)),
        ..framed(row(10.0), UiRect::horizontal(px(8)))
    };
    let highlight = Highlight([(palette.accent, palette.accent), (palette.accent, palette.text)]);
    let mut button = parent.spawn((node, highlight));
    button.with_child((pen.label(&prompt.label.into(), 18.0, ink), bold(18.0, ink)));
    if !pen.layout.touch {
        button.with_child(keycap(prompt, pen));
    }
    if let Some(intent) = prompt.intent() {
        button.insert(Clickable::Button(intent));
    }
}
