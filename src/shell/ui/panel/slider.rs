//! The bar that shows how far a replay has come, and can be dragged.

use bevy::prelude::*;

use super::Panel;
use crate::{
    round::ActionLog,
    shell::{session::Playback, ui::widgets::*},
};

#[derive(Component)]
pub(in crate::shell::ui) struct Played;

impl Panel<'_> {
    pub(super) fn spawn_slider(&self, parent: &mut Parent) {
        let (palette, height) = (self.pen.palette, if self.pen.layout.touch { 30 } else { 16 });
        let frame =
            Node { width: percent(100), min_width: px(100), height: px(height), ..row(0.0) };
        let line = Node {
            width: percent(100),
            height: px(6),
            border_radius: BorderRadius::MAX,
            ..default()
        };
        let knob = Node {
            position_type: PositionType::Absolute,
            right: px(-6),
            top: px(-3),
            width: px(12),
            height: px(12),
            ..line.clone()
        };
        let played = (
            Played,
            line.clone(),
            BackgroundColor(palette.accent),
            children![(knob, BackgroundColor(palette.text))],
        );
        let track = children![(line, BackgroundColor(palette.edge), children![played])];
        parent.spawn((plate(frame, UiRect::horizontal(px(8)), self.pen), Clickable::Slider, track));
    }
}

pub(in crate::shell::ui) fn show_progress(
    played: Single<&mut Node, With<Played>>,
    If(playback): If<Res<Playback>>,
    log: If<Res<ActionLog>>,
) {
    let share = playback.extent(&log) as f32 / playback.length().max(1) as f32;
    played.into_inner().map_unchanged(|node| &mut node.width).set_if_neq(percent(100.0 * share));
}
