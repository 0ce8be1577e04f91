//! Draws the pages, the panel and the notices with Bevy UI. Each is rebuilt when its data changes.

mod dialog;
mod illustration;
mod lines;
mod menu;
mod page;
mod palette;
mod panel;
mod picker;
mod toasts;
mod widgets;

use bevy::prelude::*;

pub use page::lines_of;
pub use panel::{Backdrop, BoardArea};
pub use widgets::{BACKGROUND, Clickable, Highlight};

use super::{runtime::Phase, screens::Layout};

/// After these systems, the nodes are those of this frame.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Building;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(BACKGROUND));
    app.init_resource::<palette::Accent>();
    app.add_systems(Startup, load_font);
    app.add_observer(panel::remove);
    let prepare = (follow_scale.run_if(resource_changed::<Layout>), palette::follow_theme);
    let build = (panel::rebuild, page::rebuild, toasts::rebuild).chain();
    let refresh =
        (panel::show_readouts, panel::show_caption, panel::show_keys, illustration::paint);
    app.configure_sets(Update, Building.in_set(Phase::Present));
    app.add_systems(Update, (prepare, build, refresh).chain().in_set(Building));
}

fn follow_scale(layout: Res<Layout>, mut scale: ResMut<UiScale>) {
    scale.0 = layout.scale;
}

fn load_font(mut fonts: ResMut<Assets<Font>>) -> Result {
    let font = Font::from_bytes(dejavu::sans_mono::regular().to_vec());
    Ok(fonts.insert(AssetId::default(), font)?)
}
