//! Puts the current page over everything else.

use bevy::prelude::*;

use super::{
    dialog,
    fit::{self, Fit, Need, Part},
    gallery,
    lines::Lines,
    menu,
    pen::Pen,
    picker, verdict,
    widgets::*,
    workbench,
};
use crate::shell::{
    screens::{Layout, Page, Shape},
    theme::{CurrentDress, Palette, Themes},
};

#[derive(Component)]
pub(super) struct PageRoot;

/// How the choices of `page` are arranged in this layout.
pub fn lines_of(page: &Page, layout: &Layout) -> Option<Lines> {
    match page.shape {
        Shape::Menu | Shape::Cards => menu::lines(page, layout),
        _ => dialog::lines(page, layout),
    }
}

pub(super) fn rebuild(
    mut commands: Commands,
    old: Query<Entity, With<PageRoot>>,
    (page, layout, palette): (Res<Page>, Res<Layout>, Res<Palette>),
    (dress, mut themes): (Res<CurrentDress>, Themes),
    (mut fit, mut was_workbench): (ResMut<Fit>, Local<bool>),
) {
    let is_new =
        page.is_changed() || layout.is_changed() || palette.is_changed() || dress.is_changed();
    if !is_new && !fit.is_cramped(Part::Page) {
        return;
    }
    old.iter().for_each(|root| commands.entity(root).despawn());
    // A workbench that was fitted afresh for each new text would shake the board.
    let is_workbench = page.shape == Shape::Workbench;
    let keeps_step = std::mem::replace(&mut *was_workbench, is_workbench)
        && is_workbench
        && !layout.is_changed();
    let pen =
        Pen::new(&layout, &palette, fit::shrink(fit.next_step(Part::Page, is_new && !keeps_step)));
    let is_at_top = page.shape == Shape::Verdict && layout.is_portrait();
    let centred = Node {
        align_items: AlignItems::Center,
        justify_content: if is_at_top { JustifyContent::Start } else { JustifyContent::Center },
        padding: UiRect::vertical(px(4)),
        ..screenful(column(0.0))
    };
    let mut root = commands.spawn((PageRoot, centred, GlobalZIndex(1)));
    let veil = match page.shape {
        Shape::Clear | Shape::Caption => return,
        Shape::Workbench => return workbench::spawn(root, &page, &dress, pen),
        Shape::Dialog => palette.panel.mix(&Color::BLACK, 0.45).with_alpha(0.92),
        Shape::Picker | Shape::Gallery => palette.background,
        Shape::Menu | Shape::Cards | Shape::Verdict => Color::NONE,
    };
    root.insert((Clickable::Shield, BackgroundColor(veil)));
    if page.shape == Shape::Picker {
        root.insert(Need::Whole(Part::Page));
    }
    root.with_children(|root| match (page.shape, &page.verdict) {
        (_, Some(result)) => verdict::spawn(root, &page, result, &dress, pen),
        (Shape::Picker, _) => picker::spawn(root, &page, &dress, pen),
        (Shape::Gallery, _) => gallery::spawn(root, &page, &dress, &themes.art(&dress), pen),
        (Shape::Menu | Shape::Cards, _) => menu::spawn(root, &page, &dress, &mut themes, pen),
        _ => dialog::spawn(root, &page, &dress, pen),
    });
}
