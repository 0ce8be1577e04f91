//! Shows the notices at the top of the window.

use bevy::prelude::*;

use super::{
    fit::{self, Fit, Need, Part},
    pen::Pen,
    widgets::*,
};
use crate::{
    phrase::Phrase,
    shell::{screens::Layout, state::Notices, theme::Palette},
    text::excerpt,
};

const PANEL_WIDTH: f32 = 202.0;

#[derive(Component)]
pub(super) struct ToastRoot(Vec<Phrase>);

pub(super) fn rebuild(
    mut commands: Commands,
    old: Option<Single<(Entity, &ToastRoot)>>,
    (notices, layout, palette): (Res<Notices>, Res<Layout>, Res<Palette>),
    mut fit: ResMut<Fit>,
) {
    let is_new = layout.is_changed()
        || palette.is_changed()
        || old.as_ref().is_none_or(|old| notices.shown().ne(&old.1.0));
    if !is_new && !fit.is_cramped(Part::Toasts) {
        return;
    }
    old.into_iter().for_each(|old| commands.entity(old.0).despawn());
    let pen = Pen::new(&layout, &palette, fit::shrink(fit.next_step(Part::Toasts, is_new)));
    // A wide window has its panel at the left.
    let aside = if layout.is_portrait() || layout.has_large_text() { 8.0 } else { PANEL_WIDTH };
    let right = if layout.size.x > 4.0 * aside { aside } else { 8.0 };
    let stack = Node {
        align_items: AlignItems::Center,
        padding: UiRect::new(px(aside), px(right), px(8), px(8)),
        ..screenful(column(4.0))
    };
    let shown = ToastRoot(notices.shown().cloned().collect());
    let mut root = commands.spawn((shown, stack, GlobalZIndex(3), Need::Whole(Part::Toasts)));
    root.with_children(|stack| {
        for notice in notices.shown() {
            let node = framed(row(0.0), UiRect::axes(px(10), px(6)));
            let node = Node { max_width: percent(100), flex_shrink: 0.0, ..node };
            let notice = excerpt(&pen.words(notice), Notices::LONGEST).into();
            let words = children![pen.text(&notice, 13.0, pen.palette.text)];
            stack.spawn((
                node,
                BackgroundColor(pen.palette.raised),
                BorderColor::all(pen.palette.dim),
                words,
            ));
        }
    });
}
