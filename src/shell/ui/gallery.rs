//! Draws every sprite of one art, moving, over the name of its file.

use bevy::prelude::*;

use super::{
    fit::{Need, Part},
    illustration::{Illustration, Plays},
    pen::{Pen, bold},
    scroll,
    widgets::*,
};
use crate::{
    phrase::Phrase,
    round::Look,
    shell::{
        screens::{Dress, Page},
        theme::Art,
    },
};

const WIDEST: f32 = 900.0;

pub(super) fn spawn(root: &mut Parent, page: &Page, dress: &Dress, art: &Art, pen: Pen) {
    let (layout, palette) = (pen.layout, pen.palette);
    // A sprite of a lower layer may be hidden by a plainer one.
    let in_use = art.game.all_sprites().filter_map(|spec| {
        art.tile(Look::of(spec.name)).filter(|tile| tile.spec.name == spec.name)
    });
    let side = if layout.is_short() || layout.is_portrait() { 48.0 } else { 64.0 };
    let width = (layout.size.x - 16.0).min(WIDEST * layout.text_scale);
    let node = Node {
        width: px(width),
        height: percent(100),
        justify_content: JustifyContent::SpaceBetween,
        ..column(8.0)
    };
    root.spawn((plate(node, UiRect::axes(px(14), px(8)), pen), Need::Whole(Part::Page)))
        .with_children(|sheet| {
            let title = pen.justified(&page.title, 18.0, palette.accent, Justify::Center);
            sheet.spawn((
                title,
                bold(18.0, palette.accent),
                Node { flex_shrink: 0.0, ..default() },
            ));
            scroll::spawn(sheet, 8.0, pen, |body| {
                for advice in &page.paragraphs {
                    body.spawn(pen.justified(advice, 12.0, palette.text, Justify::Center));
                }
                body.spawn(Node { align_items: AlignItems::Start, ..flow(12.0) }).with_children(
                    |grid| {
                        for tile in in_use {
                            let name = tile.spec.name;
                            let label = if tile.frames > 1 {
                                format!("{name} ×{}", tile.frames)
                            } else {
                                name.to_owned()
                            };
                            let cell = Node {
                                width: px(pen.size(12.0) * 0.61 * 14.0),
                                align_items: AlignItems::Center,
                                ..column(2.0)
                            };
                            let picture = Illustration::of_sprite(dress, name, side)
                                .playing(Plays::Always)
                                .framed();
                            // A name may break after each of its parts.
                            let label = Phrase::verbatim(label.replace('_', "_\u{200b}"));
                            grid.spawn((
                                cell,
                                children![
                                    (picture, Outline::new(px(1), px(0), palette.edge)),
                                    pen.justified(&label, 12.0, palette.dim, Justify::Center)
                                ],
                            ));
                        }
                    },
                );
            });
            prompt_bar(sheet, &page.prompts, pen);
        });
}
