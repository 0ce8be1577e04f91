//! Follows the colours of the current game and its theme.

use bevy::prelude::*;

use super::widgets::{BACKGROUND, accent};
use crate::{
    round::{Mood, Start},
    shell::{screens::Page, theme::Gallery},
};

#[derive(Resource, Default, Deref, PartialEq)]
pub(super) struct Accent(Color);

pub(super) fn follow_theme(
    start: Option<Res<Start>>,
    (page, mood): (Res<Page>, Option<Single<&Mood>>),
    mut gallery: Gallery,
    mut current: ResMut<Accent>,
    mut background: ResMut<ClearColor>,
) {
    let game = start.map(|start| start.game).or(page.game);
    let style = game.map(|game| gallery.art(game).style().clone()).unwrap_or_default();
    let mood = mood.map(|mood| Color::srgb_u8(mood.0[0], mood.0[1], mood.0[2]));
    current.set_if_neq(Accent(mood.or(style.accent.map(Color::from)).unwrap_or(accent(game))));
    background.0 = style.background.map_or(BACKGROUND, Color::from);
}
