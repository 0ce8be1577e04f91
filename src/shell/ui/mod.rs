//! Draws the pages, the panel and the notices with Bevy UI. Each is rebuilt when its data changes.

mod abridging;
mod banner;
mod dialog;
mod fit;
mod fonts;
mod gallery;
mod halves;
mod illustration;
mod lines;
mod menu;
mod page;
mod panel;
mod pen;
mod picker;
mod scroll;
mod seats;
mod toasts;
mod verdict;
mod widgets;
mod workbench;

use bevy::{prelude::*, ui::UiSystems};

#[cfg(target_arch = "wasm32")]
pub use fonts::{FontsSought, LettersWanted, add_font, set_font};
pub use illustration::Illustration;
pub use page::lines_of;
pub use panel::{BoardArea, Receding};
pub use scroll::Scroll;
pub use verdict::VerdictCard;
pub use widgets::{Clickable, Highlight, Plate};
#[cfg(test)]
pub use {fit::Fit, pen::WORD_JOINER, scroll::Viewport};

use super::{runtime::Phase, screens::Layout, theme::Dressing};

/// After these systems, the nodes are those of this frame.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Building;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<fit::Fit>();
    app.add_plugins(fonts::plugin).add_observer(panel::remove);
    let prepare = follow_scale.run_if(resource_changed::<Layout>);
    let build =
        (panel::rebuild, banner::rebuild, halves::rebuild, page::rebuild, toasts::rebuild).chain();
    let panel =
        (panel::show_readouts, panel::show_progress, panel::show_caption, panel::hide_under_pages);
    let refresh = (panel, illustration::paint, verdict::drop_stars, scroll::apply);
    app.configure_sets(Update, Building.after(Dressing).in_set(Phase::Present));
    app.add_systems(Update, (prepare, build, refresh).chain().in_set(Building));
    let measure = (fit::check, scroll::measure, abridging::cut.after(fonts::find_missing));
    app.add_systems(PostUpdate, measure.after(UiSystems::PostLayout));
}

fn follow_scale(layout: Res<Layout>, mut scale: ResMut<UiScale>) {
    scale.0 = layout.scale;
}
