//! Shows fingers where to steer: whose half of the screen is whose, and which side turns which way.

use bevy::prelude::*;

use super::{pen::Pen, widgets::*};
use crate::{
    phrase::{Phrase, phrase},
    round::{Controls, Start},
    shell::{
        input::{Controller, Seating},
        screens::{Layout, Page, Shape, heading},
        state::{Activity, Screen},
        theme::Palette,
    },
};

/// How far a label keeps from the bottom and from the top, clear of the caption and the panel.
const ABOVE_BOTTOM: f32 = 64.0;
const BELOW_TOP: f32 = 160.0;
const ADVICE: f32 = 36.0;

#[derive(Component)]
pub(super) struct Halves;

pub(super) fn rebuild(
    old: Query<Entity, With<Halves>>,
    (start, seating, screen): (Option<Res<Start>>, Res<Seating>, Res<State<Screen>>),
    (page, layout, palette): (Res<Page>, Res<Layout>, Res<Palette>),
    mut commands: Commands,
) {
    if !page.is_changed() && !layout.is_changed() {
        return;
    }
    old.iter().for_each(|root| commands.entity(root).despawn());
    let is_on_board = matches!(**screen, Screen::Activity(Activity::Ready | Activity::Playing));
    let Some(start) = start.filter(|_| is_on_board && layout.touch) else { return };
    let (pen, is_ready) = (Pen::new(&layout, &palette, 1.0), page.shape == Shape::Caption);
    let (is_split, has_sides) =
        (start.is_shared() && seating.is_split(), start.controls() != Controls::FourWay);
    if !(is_split || has_sides && is_ready) {
        return;
    }
    // A stage's advice makes the caption higher.
    let advice = heading::advice(&start).map_or(0.0, |_| pen.size(ADVICE));
    let above_bottom = ABOVE_BOTTOM + advice;
    let is_stacked = is_split && layout.is_portrait();
    let flex_direction = if is_stacked { FlexDirection::ColumnReverse } else { FlexDirection::Row };
    let root = (
        Halves,
        screenful(Node { flex_direction, ..default() }),
        GlobalZIndex(if is_ready { 1 } else { -1 }),
    );
    commands.spawn(root).with_children(|root| {
        let marks: &[&'static str] = match start.controls() {
            Controls::TwoWayAndAcross => &["half-anticlockwise", "half-leap", "half-clockwise"],
            _ => &["half-anticlockwise", "half-clockwise"],
        };
        for (half, &mark) in marks.iter().enumerate() {
            let person = seating.person_with(Controller::Screen(half));
            let label = match person.and_then(|it| start.people().nth(it)).filter(|_| is_split) {
                Some(seat) => (
                    phrase!(
                        if has_sides { "half-tap" } else { "half-swipe" },
                        name = start.name_of(seat)
                    ),
                    14.0,
                ),
                None => (mark.into(), 36.0),
            };
            let line = match (half, is_stacked) {
                (0, true) => UiRect::top(px(2)),
                (0, false) if is_split => UiRect::right(px(2)),
                _ => UiRect::ZERO,
            };
            let node = Node {
                flex_grow: 1.0,
                flex_basis: px(0),
                border: line,
                justify_content: JustifyContent::Center,
                ..default()
            };
            let ink = palette.text.with_alpha(0.12);
            root.spawn((node, BorderColor::all(ink))).with_children(|node| {
                if is_split && has_sides {
                    let between_sides = Node {
                        position_type: PositionType::Absolute,
                        width: px(1),
                        height: percent(100),
                        ..default()
                    };
                    node.spawn((between_sides, BackgroundColor(ink.with_alpha(0.04))));
                }
                if half == 1 && marks.len() > 2 {
                    let edges = Node {
                        position_type: PositionType::Absolute,
                        top: px(BELOW_TOP),
                        bottom: px(above_bottom),
                        width: percent(100),
                        border: UiRect::horizontal(px(2)),
                        ..default()
                    };
                    node.spawn((edges, BorderColor::all(ink)));
                }
                if is_ready {
                    spawn_label(node, label, is_stacked && half == 1, above_bottom, pen);
                }
            });
        }
    });
}

fn spawn_label(
    half: &mut Parent,
    (text, size): (Phrase, f32),
    is_opposite: bool,
    above_bottom: f32,
    pen: Pen,
) {
    let (top, bottom, rotation) = match is_opposite {
        true => (px(BELOW_TOP), Val::Auto, Rot2::PI),
        false => (Val::Auto, px(above_bottom), Rot2::IDENTITY),
    };
    let node = Node {
        position_type: PositionType::Absolute,
        top,
        bottom,
        max_width: percent(90),
        ..default()
    };
    half.spawn((
        plate(node, UiRect::axes(px(14), px(5)), pen),
        UiTransform::from_rotation(rotation),
        children![pen.justified(&text, size, pen.palette.text, Justify::Center)],
    ));
}
