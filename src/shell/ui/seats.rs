//! The seats of a contest: as cards on the join screen, and as lines in a result.

use bevy::prelude::*;

use super::{
    illustration::Illustration,
    pen::{Pen, bold},
    widgets::*,
};
use crate::shell::screens::{Dress, SeatCard};

/// What the cards take of a page's height, in one row.
pub(super) const CARDS_HEIGHT: f32 = 110.0;

/// `room` is the width that would hold as much text at the usual size.
pub(super) fn spawn_cards(
    parent: &mut Parent,
    seats: &[SeatCard],
    dress: &Dress,
    room: f32,
    pen: Pen,
) {
    let palette = pen.palette;
    for line in seats.chunks(if room < 500.0 { 2 } else { 4 }) {
        parent.spawn(Node { align_items: AlignItems::Stretch, ..row(8.0) }).with_children(
            |cards| {
                for seat in line {
                    let node = Node {
                        flex_basis: px(0),
                        flex_grow: 1.0,
                        min_width: px(0),
                        align_items: AlignItems::Center,
                        ..column(2.0)
                    };
                    let node =
                        Node { border: UiRect::all(px(2)), ..framed(node, UiRect::all(px(4))) };
                    let fill = if seat.is_empty { palette.panel } else { palette.raised };
                    let edge = if seat.is_lit { palette.accent } else { palette.edge };
                    let ink = if seat.is_empty { palette.dim } else { palette.text };
                    let tint = Color::WHITE.with_alpha(if seat.is_empty { 0.08 } else { 1.0 });
                    cards.spawn((
                        node,
                        BackgroundColor(fill),
                        BorderColor::all(edge),
                        children![
                            (
                                Illustration::of_sprite(dress, seat.sprite, 32.0),
                                ImageNode::default().with_color(tint)
                            ),
                            pen.justified(&seat.name, 14.0, ink, Justify::Center),
                            pen.justified(
                                &seat.note,
                                12.0,
                                if seat.is_lit { palette.accent } else { palette.dim },
                                Justify::Center
                            ),
                        ],
                    ));
                }
            },
        );
    }
}

pub(super) fn spawn_lines(parent: &mut Parent, seats: &[SeatCard], dress: &Dress, pen: Pen) {
    parent.spawn(column(2.0)).with_children(|list| {
        for seat in seats {
            let ink = if seat.is_lit { pen.palette.accent } else { pen.palette.text };
            list.spawn(row(8.0)).with_children(|line| {
                line.spawn(Illustration::of_sprite(dress, seat.sprite, 20.0));
                let mut name = line
                    .spawn((pen.text(&seat.name, 15.0, ink), Node { flex_grow: 1.0, ..default() }));
                name.insert_if(bold(15.0, ink), || seat.is_lit);
                line.spawn(pen.label(&seat.note, 15.0, ink));
            });
        }
    });
}
