//! Shows a round's banner, such as a countdown, over its board.

use bevy::prelude::*;

use super::{
    panel::BoardArea,
    pen::{Pen, bold},
    widgets::*,
};
use crate::{
    phrase::Phrase,
    round::{Readouts, Role},
    shell::{
        screens::{Layout, Page, Shape},
        theme::Palette,
    },
};

/// It goes with the panel, whenever that is built again.
#[derive(Component)]
pub(super) struct Banner(Phrase);

pub(super) fn rebuild(
    area: Single<(Entity, &ComputedNode, &UiGlobalTransform), With<BoardArea>>,
    old: Option<Single<(Entity, &Banner)>>,
    (readouts, page): (Res<Readouts>, Res<Page>),
    (layout, palette): (Res<Layout>, Res<Palette>),
    mut commands: Commands,
) {
    let wanted = readouts
        .iter()
        .find(|it| it.role == Role::Banner && page.shape == Shape::Clear)
        .map(|it| &it.text);
    if wanted == old.as_ref().map(|old| &old.1.0) {
        return;
    }
    old.into_iter().for_each(|old| commands.entity(old.0).despawn());
    let Some(text) = wanted else { return };
    let pen = Pen::new(&layout, &palette, 1.0);
    // A sentence keeps to the top, clear of what it tells of.
    let (size, align_self) = match pen.words(text).chars().count() {
        1 => (56.0, AlignSelf::Center),
        _ => (20.0, AlignSelf::Start),
    };
    // A square board is as near to the middle of the window as its room allows.
    let (area, room, at) = *area;
    let slack = (room.size().x - room.size().y).max(0.0) / 2.0 / layout.density;
    let shift = (layout.size.x / 2.0 - at.translation.x / layout.density).clamp(-slack, slack);
    let node = Node {
        position_type: PositionType::Absolute,
        align_self,
        max_width: percent(90),
        border: UiRect::all(px(2)),
        ..default()
    };
    commands.spawn((
        Banner(text.clone()),
        ChildOf(area),
        UiTransform::from_translation(Val2::px(shift.round(), 0.0)),
        plate(node, UiRect::axes(px(20), px(6)), pen),
        BorderColor::all(palette.accent),
        children![(
            pen.justified(text, size, palette.text, Justify::Center),
            bold(size, palette.text)
        )],
    ));
}
