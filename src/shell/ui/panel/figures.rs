//! The panel's title and its figures: one large, one beside it, and the rest small.

use bevy::prelude::*;

use super::{Panel, PanelRoot};
use crate::{
    phrase::Phrase,
    round::{Readout, Readouts, Role},
    shell::{
        screens::{Dress, Layout, heading},
        ui::{illustration::Illustration, pen::bold, widgets::*},
    },
};

/// The banner takes height, so it is only for a board that cannot use that: one that is this many
/// interface pixels lower than the window, and whose tiles are large enough without it.
const HEIGHT_FOR_BANNER: f32 = 220.0;
const READABLE_TILE: f32 = 12.0;

/// A text that follows the readouts.
#[derive(Component)]
pub(in crate::shell::ui) enum Live {
    /// The value of the one with this id.
    Value(&'static str),
    Remarks,
}

/// A line that takes no room while it is blank, because nothing stands under it.
#[derive(Component)]
pub(in crate::shell::ui) struct Collapses;

impl Panel<'_> {
    /// A banner spells the game's English title.
    fn banner(&self) -> Option<(&'static str, f32)> {
        let (layout, title) = (self.pen.layout, Phrase::from(self.start.game.title));
        let tile = layout.size.x / self.size.width as f32;
        let is_free = self.size.is_wide()
            && tile * layout.scale >= READABLE_TILE
            && layout.size.y - tile * self.size.height as f32 >= HEIGHT_FOR_BANNER;
        let is_usual = self.has_trimmings()
            && !layout.has_large_text()
            && self.pen.words(&title) == title.to_string();
        let banner = self.start.game.banner.filter(|_| is_free && is_usual)?.trim_end();
        let columns = banner.lines().map(str::len).max().unwrap_or(1) as f32;
        Some((banner, ((layout.size.x - 440.0) / columns / 0.61).min(13.0).floor()))
            .filter(|it| it.1 >= 10.0)
    }

    /// What is played comes first, under its chapter or its game.
    pub(super) fn spawn_heading(&self, parent: &mut Parent) {
        let (pen, accent, game) = (self.pen, self.pen.palette.accent, heading::source(self.start));
        parent.spawn(column(0.0)).with_children(|heading| {
            if let Some((banner, size)) = self.banner() {
                heading.spawn((pen.artwork(banner.into(), size, accent), bold(size, accent)));
                return;
            }
            let subtitle = heading::subtitle(self.start);
            if subtitle.is_some() && self.has_trimmings() {
                heading.spawn(pen.abridged(
                    &heading::chapter(self.start).unwrap_or(game.clone()),
                    12.0,
                    pen.palette.dim,
                ));
            }
            heading.spawn((pen.text(&subtitle.unwrap_or(game), 16.0, accent), bold(16.0, accent)));
        });
    }

    pub(super) fn spawn_main(&self, parent: &mut Parent) {
        let (pen, palette) = (self.pen, self.pen.palette);
        let is_low = pen.layout.is_short() || pen.layout.is_portrait();
        let ends = Node {
            justify_content: JustifyContent::SpaceBetween,
            align_items: AlignItems::Stretch,
            flex_wrap: FlexWrap::Wrap,
            ..row(6.0)
        };
        parent.spawn(ends).with_children(|line| {
            for readout in self.with_role(Role::Main) {
                let size = if is_low {
                    28.0
                } else if self.floats {
                    42.0
                } else {
                    34.0
                };
                let value = (
                    pen.label(&readout.text, size, palette.text),
                    bold(size, palette.text),
                    Live::Value(readout.field.id),
                );
                line.spawn((
                    column(0.0),
                    children![pen.label(&readout.field.label.into(), 12.0, palette.dim), value],
                ));
            }
            for readout in self.with_role(Role::Benchmark) {
                let colour = if readout.is_news { palette.accent } else { palette.dim };
                let value = (pen.label(&readout.text, 16.0, colour), Live::Value(readout.field.id));
                let node = Node {
                    align_items: AlignItems::End,
                    justify_content: JustifyContent::SpaceBetween,
                    margin: UiRect::bottom(px(3)),
                    ..column(0.0)
                };
                line.spawn((
                    node,
                    children![pen.label(&readout.field.label.into(), 12.0, colour), value],
                ));
            }
        });
    }

    /// Each line has a width of its own, so that none moves as its figures change.
    pub(super) fn spawn_seats(&self, parent: &mut Parent, columns: u8) {
        let (pen, palette) = (self.pen, self.pen.palette);
        let columns = if pen.layout.has_large_text() { 1.0 } else { f32::from(columns) };
        let list =
            Node { justify_content: JustifyContent::SpaceBetween, row_gap: px(1), ..flow(0.0) };
        if self.start.contest().is_none() {
            return;
        }
        parent.spawn(list).with_children(|list| {
            for readout in self.readouts.iter() {
                let Role::Seat(sprite) = readout.role else { continue };
                let line = Node { width: percent(104.0 / columns - 4.0), ..row(4.0) };
                let name = pen.abridged(&readout.field.label.into(), 12.0, palette.text);
                list.spawn((
                    line,
                    children![
                        Illustration::of_sprite(&Dress::from(self.start), sprite, 16.0),
                        name,
                        Node { flex_grow: 1.0, ..default() },
                        (
                            pen.label(&readout.text, 13.0, palette.text),
                            Live::Value(readout.field.id),
                            Node { flex_shrink: 0.0, ..default() }
                        ),
                    ],
                ));
            }
        });
    }

    /// Returns the line for remarks, if there is one.
    pub(super) fn spawn_details<'a>(
        &self,
        parent: &'a mut Parent,
        list: Node,
    ) -> Option<EntityCommands<'a>> {
        let (pen, palette) = (self.pen, self.pen.palette);
        parent.spawn(list).with_children(|list| {
            for readout in self.with_role(Role::Detail) {
                let line = Node {
                    justify_content: JustifyContent::SpaceBetween,
                    flex_wrap: FlexWrap::Wrap,
                    ..row(6.0)
                };
                let value =
                    (pen.label(&readout.text, 13.0, palette.text), Live::Value(readout.field.id));
                list.spawn((
                    line,
                    children![pen.label(&readout.field.label.into(), 12.0, palette.dim), value],
                ));
                if let Some(progress) = readout.progress {
                    list.spawn(bar(progress, palette.accent, pen));
                }
            }
        });
        // The line is kept for the remarks that may come, so that nothing moves when they do.
        let line = (pen.text(&remarks(self.readouts), 12.0, palette.dim), Live::Remarks);
        (self.start.abilities().hints || !self.is_in_play()).then(|| parent.spawn(line))
    }

    fn with_role(&self, role: Role) -> impl Iterator<Item = &Readout> {
        self.readouts.iter().filter(move |readout| readout.role == role)
    }
}

fn remarks(readouts: &Readouts) -> Phrase {
    let mut all = readouts.iter().filter(|readout| readout.role == Role::Remark);
    // The last says the most: a solution outweighs hints.
    all.next_back().map_or(Phrase::verbatim(' '), |it| {
        Phrase::series([it.field.label.into(), it.text.clone()])
    })
}

pub(in crate::shell::ui) fn show_readouts(
    mut texts: Query<(&Live, &mut Text, &mut Node, Has<Collapses>), Without<BarFill>>,
    panel: Single<Entity, With<PanelRoot>>,
    children: Query<&Children>,
    mut bars: Query<&mut Node, With<BarFill>>,
    (readouts, layout): (Res<Readouts>, Res<Layout>),
) {
    for (live, mut text, node, collapses) in &mut texts {
        let words = match live {
            Live::Value(id) => {
                readouts.iter().find(|it| it.field.id == *id).map(|it| it.text.clone())
            }
            Live::Remarks => Some(remarks(&readouts)),
        };
        text.set_if_neq(Text(layout.language.write(&words.unwrap_or_default())));
        let display =
            if collapses && text.trim().is_empty() { Display::None } else { Display::Flex };
        node.map_unchanged(|node| &mut node.display).set_if_neq(display);
    }
    let Some(progress) = readouts.iter().find_map(|readout| readout.progress) else { return };
    let mut fills = bars.iter_many_mut(children.iter_descendants(*panel));
    while let Some(fill) = fills.fetch_next() {
        fill.map_unchanged(|node| &mut node.width).set_if_neq(percent((100.0 * progress).floor()));
    }
}
