//! Cuts a label that is wider than its node, by the widths of its letters as they were shaped.

use bevy::{prelude::*, text::ComputedTextBlock};

use crate::shell::runtime::awake::Awake;

#[derive(Component)]
pub struct Abridged;

/// How wide `…` is, in font sizes.
const ELLIPSIS: f32 = 0.61;

pub(super) fn cut(
    mut labels: Query<(&mut Text, &TextFont, &ComputedTextBlock, &ComputedNode), With<Abridged>>,
    mut awake: ResMut<Awake>,
) {
    for (mut text, font, block, node) in &mut labels {
        let FontSize::Px(size) = font.font_size else { continue };
        // Layout rounds to whole pixels.
        if block.buffer().width() <= node.size().x + 1.0 || text.0 == "…" {
            continue;
        }
        let mut room = node.size().x - ELLIPSIS * size / node.inverse_scale_factor();
        let mut end = 0;
        for run in block.buffer().lines().flat_map(|line| Vec::from_iter(line.runs())) {
            for letter in run.clusters() {
                room -= letter.advance();
                end = if room >= 0.0 { letter.text_range().end } else { end };
            }
        }
        text.0 = format!("{}…", text.0.get(..end).unwrap_or_default().trim_end());
        awake.keep();
    }
}
