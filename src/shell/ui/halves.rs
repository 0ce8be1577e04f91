//! Shows two people on one touch screen where their halves meet, and at first whose is whose.

use bevy::prelude::*;

use super::{pen::Pen, widgets::*};
use crate::{
    phrase::phrase,
    round::{Controls, Start},
    shell::{
        input::{Controller, Seating},
        screens::{Layout, Page, Shape},
        state::{Activity, Screen},
        theme::Palette,
    },
};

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
    let Some(start) =
        start.filter(|it| is_on_board && layout.touch && it.is_shared() && seating.is_split())
    else {
        return;
    };
    let pen = Pen::new(&layout, &palette, 1.0);
    let (flex_direction, line) = match layout.is_portrait() {
        true => (FlexDirection::ColumnReverse, UiRect::top(px(2))),
        false => (FlexDirection::Row, UiRect::right(px(2))),
    };
    commands
        .spawn((Halves, screenful(Node { flex_direction, ..default() }), GlobalZIndex(-1)))
        .with_children(|root| {
            for half in 0..2 {
                let node = Node {
                    flex_grow: 1.0,
                    flex_basis: px(0),
                    border: if half == 0 { line } else { UiRect::ZERO },
                    justify_content: JustifyContent::Center,
                    ..row(0.0)
                };
                let mut half_node =
                    root.spawn((node, BorderColor::all(palette.text.with_alpha(0.12))));
                let seat = seating
                    .person_with(Controller::Screen(half))
                    .and_then(|it| start.people().nth(it));
                if let Some(seat) = seat.filter(|_| page.shape == Shape::Caption) {
                    let how = if start.game.controls == Controls::TwoWay {
                        "half-tap"
                    } else {
                        "half-swipe"
                    };
                    let words = pen.justified(
                        &phrase!(how, name = start.name_of(seat)),
                        14.0,
                        palette.text,
                        Justify::Center,
                    );
                    let node = Node { max_width: percent(90), ..default() };
                    half_node.with_child((
                        plate(node, UiRect::axes(px(10), px(5)), pen),
                        children![words],
                    ));
                }
            }
        });
}
