//! The panel of a round. It is built again when what it lists changes, and values are updated.

mod parts;

use bevy::prelude::*;

use self::parts::{Panel, Tightness};
use super::{
    fit::{Fit, Part},
    palette::Accent,
    pen::{Pen, keep_words_whole},
    widgets::*,
};
use crate::{
    round::{BoardSize, Readouts, RoundEnded, Stage, Start},
    shell::screens::{Layout, Page, Shape, ShownPrompts, prompts::Prompt},
};

const GAP: f32 = 8.0;

#[derive(Component)]
pub(super) struct PanelRoot {
    labels: Vec<&'static str>,
    prompts: Vec<Prompt>,
    stage: Option<Stage>,
}

/// The text that shows the readout at this place in the list.
#[derive(Component)]
pub(super) struct ReadoutValue(usize);

#[derive(Component)]
pub(super) struct Caption;

/// The keys and the advice of the round, which mean nothing under a page that has its own.
#[derive(Component)]
pub(super) struct PanelKeys;

/// A part of the panel that hides whatever is behind it.
#[derive(Component)]
pub struct Backdrop;

/// The node that the panel leaves empty for the board.
#[derive(Component)]
pub struct BoardArea;

pub(super) fn remove(
    _: On<RoundEnded>,
    panels: Query<Entity, With<PanelRoot>>,
    mut commands: Commands,
) {
    panels.iter().for_each(|panel| commands.entity(panel).despawn());
}

pub(super) fn rebuild(
    mut commands: Commands,
    old: Option<Single<(Entity, &PanelRoot)>>,
    round: Option<(Res<Start>, Res<BoardSize>)>,
    (readouts, layout, accent): (Res<Readouts>, Res<Layout>, Res<Accent>),
    (shown, mut fit): (ShownPrompts, ResMut<Fit>),
    mut game_fitted: Local<&'static str>,
) {
    let Some((start, size)) = round else { return };
    let (prompts, labels) =
        (shown.of_panel(), Vec::from_iter(readouts.iter().map(|it| it.field.label)));
    if let Some((root, panel)) = old.map(Single::into_inner) {
        let is_same_list = panel.labels == labels && panel.prompts == prompts;
        let is_same_look = !layout.is_changed() && !accent.is_changed();
        if is_same_look
            && is_same_list
            && panel.stage == start.stage
            && !fit.is_cramped(Part::Panel)
        {
            return;
        }
        commands.entity(root).despawn();
    }
    let is_other_game = std::mem::replace(&mut *game_fitted, start.game.id) != start.game.id;
    // Large text takes several steps to fit, which would be seen again with each stage.
    let keeps_step = fit.is_cramped(Part::Panel) || layout.has_large_text();
    let is_new = layout.is_changed() || is_other_game || !keeps_step;
    let tightness = Tightness(fit.next_step(Part::Panel, is_new));
    let pen = Pen::new(&layout, **accent, tightness.shrink());
    let panel = Panel { start: &start, readouts: &readouts, prompts: &prompts, pen, tightness };
    let mut root =
        commands.spawn(PanelRoot { labels, prompts: prompts.clone(), stage: start.stage.clone() });
    if layout.is_portrait() || size.is_wide() {
        root.insert(screenful(column(0.0))).with_children(|root| panel.spawn_above_and_below(root));
    } else {
        // The area is no wider than the board needs, so that the panel stays next to it.
        let board = layout.size.y * size.width as f32 / size.height as f32;
        let margin =
            (layout.size.x - panel.side_width() - 2.0 * GAP - board.max(layout.size.y)) / 2.0;
        root.insert(screenful(Node { padding: UiRect::left(px(margin.max(0.0))), ..default() }));
        root.with_children(|root| panel.spawn_beside(root, margin.max(0.0)));
    }
}

pub(super) fn show_caption(
    caption: Single<(&mut Text, &ChildOf), With<Caption>>,
    mut frames: Query<&mut Visibility>,
    (page, layout): (Res<Page>, Res<Layout>),
) -> Result {
    let (mut text, frame) = caption.into_inner();
    let is_shown = page.shape == Shape::Caption;
    if is_shown {
        text.set_if_neq(Text(keep_words_whole(&layout.language.write(&page.title))));
    }
    let visibility = if is_shown { Visibility::Inherited } else { Visibility::Hidden };
    frames.get_mut(frame.parent())?.set_if_neq(visibility);
    Ok(())
}

pub(super) fn show_keys(mut keys: Query<&mut Visibility, With<PanelKeys>>, page: Res<Page>) {
    let is_covered = !matches!(page.shape, Shape::Clear | Shape::Caption);
    for mut visibility in &mut keys {
        visibility.set_if_neq(if is_covered { Visibility::Hidden } else { Visibility::Inherited });
    }
}

pub(super) fn show_readouts(
    mut values: Query<(&ReadoutValue, &mut Text)>,
    (readouts, layout): (Res<Readouts>, Res<Layout>),
) {
    for (&ReadoutValue(index), mut text) in values.iter_mut().filter(|_| readouts.is_changed()) {
        if let Some(readout) = readouts.get(index) {
            text.set_if_neq(Text(layout.language.write(&readout.text)));
        }
    }
}
