//! Follows the colours of the current game and its theme.

use bevy::prelude::*;

use super::widgets::{BACKGROUND, accent};
use crate::{round::Start, shell::theme::Gallery};

#[derive(Resource, Default, Deref, PartialEq)]
pub(super) struct Accent(Color);

pub(super) fn follow_theme(
    start: Option<Res<Start>>,
    mut gallery: Gallery,
    mut current: ResMut<Accent>,
    mut background: ResMut<ClearColor>,
) {
    let game = start.map(|start| start.game);
    let style = game.map(|game| gallery.art(game).style().clone()).unwrap_or_default();
    current.set_if_neq(Accent(style.accent.map_or(accent(game), Color::from)));
    background.0 = style.background.map_or(BACKGROUND, Color::from);
}
