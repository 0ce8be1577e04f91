//! Puts the current page over everything else.

use bevy::prelude::*;

use super::{dialog, layout::Layout, menu, palette::Accent, picker::Picker, widgets::*};
use crate::shell::{
    input::Clickable,
    screens::{Page, PickerGrid, Shape},
};

#[derive(Component)]
pub(super) struct PageRoot;

pub(super) fn rebuild(
    mut commands: Commands,
    old: Query<Entity, With<PageRoot>>,
    (mut page, layout, accent): (ResMut<Page>, Res<Layout>, Res<Accent>),
    (grid, mut images): (Res<PickerGrid>, ResMut<Assets<Image>>),
) {
    if !page.is_changed() && !layout.is_changed() && !accent.is_changed() {
        return;
    }
    old.iter().for_each(|root| commands.entity(root).despawn());
    page.bypass_change_detection().lines = match page.shape {
        Shape::Menu => menu::lines(&layout),
        _ => dialog::lines(&page, &layout),
    };
    let accent = **accent;
    let centred = Node {
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..screenful(column(0.0))
    };
    let mut root = commands.spawn((PageRoot, centred.clone(), GlobalZIndex(1)));
    match page.shape {
        Shape::Clear | Shape::Prompt => {}
        Shape::Dialog => {
            root.insert((Clickable::Backdrop, BackgroundColor(BACKGROUND.with_alpha(0.8))));
            root.with_children(|root| dialog::spawn(root, &page, accent, &layout));
        }
        Shape::Verdict => {
            let padding = UiRect::bottom(px(if layout.is_short() { 8.0 } else { 48.0 }));
            let low = Node { justify_content: JustifyContent::FlexEnd, padding, ..centred };
            root.insert((low, Clickable::Backdrop, BackgroundColor(BACKGROUND.with_alpha(0.4))));
            root.with_children(|root| dialog::spawn(root, &page, accent, &layout));
        }
        Shape::Picker => {
            let mut picker = Picker { grid: &grid, layout: &layout, accent, images: &mut images };
            root.insert((Clickable::Backdrop, BackgroundColor(BACKGROUND)));
            root.with_children(|root| picker.spawn(root, &page));
        }
        Shape::Menu => {
            root.with_children(|root| menu::spawn(root, &page, &layout));
        }
    }
}
