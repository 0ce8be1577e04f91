//! The panel of a round. It is built again when what it lists changes, and values are updated.

mod arrangements;
mod figures;
mod keys;
mod slider;

use bevy::prelude::*;

pub use self::keys::Receding;
pub(super) use self::{figures::show_readouts, slider::show_progress};
use super::{
    fit::{self, Fit, Need, Part},
    pen::{Pen, keep_words_whole},
};
use crate::{
    round::{BoardSize, FillsWindow, Readouts, Role, RoundEnded, Stage, Start},
    shell::{
        input::Intent,
        screens::{Layout, Page, Shape, ShownPrompts, prompts::Prompt},
        session::Playback,
        theme::Palette,
    },
};

const GAP: f32 = 8.0;
const WHOLE: Need = Need::Whole(Part::Panel);

#[derive(Component, PartialEq)]
pub(super) struct PanelRoot {
    labels: Vec<&'static str>,
    prompts: Vec<Prompt>,
    stage: Option<Stage>,
}

#[derive(Component)]
pub(super) struct Caption;

/// The keys and the advice of the round, which mean nothing under a page that has its own.
#[derive(Component)]
pub(super) struct PanelKeys;

/// The node that the panel leaves empty for the board.
#[derive(Component)]
pub struct BoardArea;

/// All that the panel is built from.
struct Panel<'a> {
    start: &'a Start,
    size: BoardSize,
    /// Whether it lies over the board.
    floats: bool,
    /// Whether the round is a replay.
    is_watched: bool,
    readouts: &'a Readouts,
    prompts: &'a [Prompt],
    pen: Pen<'a>,
    /// The step of [`fit`]. What a tight panel leaves out is in the help or the pause menu.
    tightness: u8,
}

impl Panel<'_> {
    /// The last step at which something is left out. After it, texts shrink.
    const TIGHTEST: u8 = 3;

    fn has_trimmings(&self) -> bool {
        self.tightness < 1
    }

    fn has_all_keys(&self) -> bool {
        self.tightness < 2
    }

    fn has_advice(&self) -> bool {
        self.tightness < Self::TIGHTEST
    }

    /// Thumbs that are steering must not find a button that ends the round.
    fn is_steered_by_touch(&self) -> bool {
        self.pen.layout.touch && !self.start.is_turn_based() && self.is_in_play()
    }

    fn is_in_play(&self) -> bool {
        self.prompts.iter().any(|prompt| prompt.intent() == Some(Intent::Pause))
    }
}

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
    (fills_window, playback): (Query<(), With<FillsWindow>>, Option<Res<Playback>>),
    (readouts, layout, palette): (Res<Readouts>, Res<Layout>, Res<Palette>),
    (shown, mut fit): (ShownPrompts, ResMut<Fit>),
    mut game_fitted: Local<&'static str>,
) {
    let Some((start, size)) = round else { return };
    let listed = readouts.iter().filter(|it| {
        matches!(it.role, Role::Main | Role::Benchmark | Role::Detail | Role::Seat(_))
    });
    let (labels, prompts) = (listed.map(|it| it.field.label).collect(), shown.of_panel());
    let contents = PanelRoot { labels, prompts: prompts.clone(), stage: start.stage.clone() };
    if let Some((root, old_contents)) = old.map(Single::into_inner) {
        let is_same_look = !layout.is_changed() && !palette.is_changed();
        if is_same_look && *old_contents == contents && !fit.is_cramped(Part::Panel) {
            return;
        }
        commands.entity(root).despawn();
    }
    let is_other_game = std::mem::replace(&mut *game_fitted, start.game.id) != start.game.id;
    // Large text takes several steps to fit, which would be seen again with each stage.
    let keeps_step = fit.is_cramped(Part::Panel) || layout.has_large_text();
    let tightness = fit.next_step(Part::Panel, layout.is_changed() || is_other_game || !keeps_step);
    let pen = Pen::new(&layout, &palette, fit::shrink(tightness.saturating_sub(Panel::TIGHTEST)));
    let panel = Panel {
        start: &start,
        size: *size,
        floats: !fills_window.is_empty(),
        is_watched: playback.is_some(),
        readouts: &readouts,
        prompts: &prompts,
        pen,
        tightness,
    };
    panel.arrange(commands.spawn(contents));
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

type Hideable = Or<(With<PanelKeys>, With<PanelRoot>)>;

/// A dialog hides the keys. A result says all that the panel does, and has its place.
pub(super) fn hide_under_pages(
    mut nodes: Query<(&mut Visibility, Has<PanelRoot>), Hideable>,
    page: Res<Page>,
) {
    for (mut visibility, is_root) in &mut nodes {
        let is_shown = matches!(page.shape, Shape::Clear | Shape::Caption)
            || is_root && page.shape == Shape::Dialog;
        visibility.set_if_neq(if is_shown { Visibility::Inherited } else { Visibility::Hidden });
    }
}
