//! Shows the notices at the top of the window.

use bevy::prelude::*;

use super::widgets::*;
use crate::shell::state::Notices;

#[derive(Component)]
pub(super) struct ToastRoot(Vec<String>);

pub(super) fn rebuild(
    mut commands: Commands,
    old: Option<Single<(Entity, &ToastRoot)>>,
    notices: Res<Notices>,
) {
    if let Some((root, shown)) = old.map(Single::into_inner) {
        if notices.shown().eq(&shown.0) {
            return;
        }
        commands.entity(root).despawn();
    }
    let stack = Node {
        align_items: AlignItems::Center,
        padding: UiRect::all(px(8)),
        ..screenful(column(4.0))
    };
    let shown = ToastRoot(notices.shown().map(str::to_owned).collect());
    commands.spawn((shown, stack, GlobalZIndex(3))).with_children(|stack| {
        for notice in notices.shown() {
            let node =
                Node { max_width: percent(100), ..framed(row(0.0), UiRect::axes(px(10), px(6))) };
            let wrapping = TextLayout::linebreak(LineBreak::WordOrCharacter);
            let words = children![(text(notice, 13.0, TEXT), wrapping)];
            stack.spawn((node, BackgroundColor(RAISED), BorderColor::all(DIM), words));
        }
    });
}
