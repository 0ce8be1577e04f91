//! Runs the game in a web page. `web/site/main.js` is the other side of this.

mod exchange;
mod inbox;
mod language;
mod link;
mod page;
mod speaker;
mod storage;

use bevy::{
    log::Level,
    prelude::*,
    render::{RenderPlugin, error_handler::*},
};
use wasm_bindgen::prelude::wasm_bindgen;

use super::{Launch, runtime::engine, ui};
use crate::store::Preferences;
use page::WebPage;
use speaker::Speaker;
use storage::PageStorage;

/// Starts the game in `#game`, which is `width` by `height` CSS pixels. Links lead to `site`.
#[wasm_bindgen]
pub fn start(
    width: u32,
    height: u32,
    site: String,
    font: Vec<u8>,
    page: WebPage,
    speaker: Speaker,
    storage: PageStorage,
) {
    page.report_panics();
    // Bevy's `LogPlugin` would add a language of filters to the download.
    let logging = tracing_wasm::WASMLayerConfigBuilder::new().set_max_level(Level::ERROR).build();
    tracing_wasm::set_as_global_default_with_config(logging);
    let window = Window {
        canvas: Some("#game".to_owned()),
        resolution: (width, height).into(),
        // The page decides which keys the browser keeps.
        prevent_default_event_handling: false,
        ..default()
    };
    let store = storage::store_on(storage);
    // A page may fill the screen only in answer to a key or a tap.
    let preferences = Preferences { site, full_screen: false, ..store.preferences() };
    let mut app = App::new();
    let engine = engine::plugins(window, RenderPlugin::default());
    super::assemble(&mut app, Launch { store, preferences, ..default() }, engine);
    app.add_systems(Startup, (move || font.clone()).pipe(ui::set_font));
    app.insert_non_send(page).insert_non_send(speaker);
    app.add_plugins((
        exchange::plugin,
        inbox::plugin,
        language::plugin,
        page::plugin,
        speaker::plugin,
    ));
    app.insert_resource(RenderErrorHandler(|_, world, _| {
        world.non_send::<WebPage>().fail("page-no-graphics", "");
        RenderErrorPolicy::StopRendering
    }));
    app.run();
}
