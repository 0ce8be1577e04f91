//! Puts the current page over everything else.

use bevy::prelude::*;

use super::{
    dialog,
    fit::{self, Fit, Need, Part},
    lines::Lines,
    menu,
    palette::Accent,
    panel::BoardArea,
    pen::Pen,
    picker::CardSheet,
    widgets::*,
};
use crate::{
    round::Start,
    shell::screens::{Layout, Page, Shape},
};

#[derive(Component)]
pub(super) struct PageRoot;

/// How the choices of `page` are arranged in this layout.
pub fn lines_of(page: &Page, layout: &Layout) -> Option<Lines> {
    match page.shape {
        Shape::Menu => menu::lines(layout),
        _ => dialog::lines(page, layout),
    }
}

type Area = (Entity, Ref<'static, BoardArea>);

pub(super) fn rebuild(
    mut commands: Commands,
    old: Query<Entity, With<PageRoot>>,
    (page, layout, accent): (Res<Page>, Res<Layout>, Res<Accent>),
    (area, start): (Option<Single<Area>>, Option<Res<Start>>),
    (mut images, mut fit): (ResMut<Assets<Image>>, ResMut<Fit>),
) {
    let has_new_panel = area.as_ref().is_some_and(|area| area.1.is_added());
    let is_new = page.is_changed() || layout.is_changed() || accent.is_changed() || has_new_panel;
    if !is_new && !fit.is_cramped(Part::Page) {
        return;
    }
    old.iter().for_each(|root| commands.entity(root).despawn());
    let pen = Pen::new(&layout, **accent, fit::shrink(fit.next_step(Part::Page, is_new)));
    let centred = Node {
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        padding: UiRect::vertical(px(4)),
        ..screenful(column(0.0))
    };
    let mut root = commands.spawn((PageRoot, centred.clone(), GlobalZIndex(1)));
    match page.shape {
        Shape::Clear | Shape::Caption => {}
        Shape::Dialog => {
            root.insert((Clickable::Shield, BackgroundColor(BACKGROUND.with_alpha(0.8))));
            root.with_children(|root| dialog::spawn(root, &page, pen));
        }
        // It keeps off the panel's buttons, and above thumbs that have been steering.
        Shape::Verdict
            if layout.touch
                && !layout.is_portrait()
                && !layout.has_large_text()
                && let Some((area, start)) = area.zip(start) =>
        {
            root.insert((Clickable::Shield, BackgroundColor(BACKGROUND.with_alpha(0.4))));
            let end = if start.is_turn_based() {
                JustifyContent::FlexEnd
            } else {
                JustifyContent::FlexStart
            };
            let node = Node { justify_content: end, ..centred };
            let mut over_board = commands.spawn((PageRoot, node, GlobalZIndex(2), ChildOf(area.0)));
            over_board.with_children(|root| dialog::spawn(root, &page, pen));
        }
        Shape::Verdict => {
            let (end, margin) = match layout.touch {
                true => (JustifyContent::FlexStart, 8.0),
                false => (JustifyContent::FlexEnd, if layout.is_short() { 8.0 } else { 48.0 }),
            };
            let node =
                Node { justify_content: end, padding: UiRect::vertical(px(margin)), ..centred };
            root.insert((node, Clickable::Shield, BackgroundColor(BACKGROUND.with_alpha(0.4))));
            root.with_children(|root| dialog::spawn(root, &page, pen));
        }
        Shape::Picker => {
            let mut sheet = CardSheet { pen, images: &mut images };
            root.insert((Clickable::Shield, BackgroundColor(BACKGROUND), Need::Whole(Part::Page)));
            root.with_children(|root| sheet.spawn(root, &page));
        }
        Shape::Menu => {
            root.insert(Clickable::Shield);
            root.with_children(|root| menu::spawn(root, &page, Pen { accent: TEXT, ..pen }));
        }
    }
}
