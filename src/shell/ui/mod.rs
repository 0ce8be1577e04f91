//! Draws the pages, the panel and the notices with Bevy UI. Each is rebuilt when its data changes.

mod dialog;
mod layout;
mod menu;
mod page;
mod palette;
mod panel;
mod picker;
mod picture;
mod toasts;
mod widgets;

use bevy::prelude::*;

use super::{Phase, board::Drawing};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(widgets::BACKGROUND));
    app.init_resource::<layout::Layout>();
    app.init_resource::<palette::Accent>();
    app.add_systems(Startup, load_font);
    let build = (panel::rebuild, page::rebuild, toasts::rebuild);
    let refresh = (
        panel::show_readouts,
        panel::show_prompt,
        panel::show_keys,
        widgets::highlight,
        picture::paint,
    );
    let prepare = (layout::measure, palette::follow_theme, picker::fit_grid).chain();
    app.add_systems(Update, (prepare, build, refresh).chain().in_set(Phase::Present));
    app.add_systems(PostUpdate, panel::fill_backdrops.after(Drawing::Fit));
}

fn load_font(mut fonts: ResMut<Assets<Font>>) -> Result {
    let font = Font::from_bytes(dejavu::sans_mono::regular().to_vec());
    Ok(fonts.insert(AssetId::default(), font)?)
}
