//! Files, text and tasks from the game to the page, and the entry for its Web Workers.

use bevy::{platform::time::Instant, prelude::*};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use super::page::WebPage;
use crate::{
    puzzle::task::Task,
    shell::{
        exchange::{Copied, backup_name},
        input::Intent,
        thinking::{Lane, Order, Thinking},
    },
    store::Store,
};

const MEMORY_BYTES: usize = 256 << 20;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|copied: On<Copied>, page: NonSend<WebPage>| page.copy(&copied.0));
    app.add_observer(respond).add_systems(Last, pass_orders_on);
}

fn respond(intent: On<Intent>, page: NonSend<WebPage>, store: Res<Store>) {
    match *intent {
        Intent::OpenFile => page.choose_file(),
        Intent::Paste => page.paste(),
        Intent::Export => page.download(&format!("{}.json", backup_name()), &store.export()),
        _ => {}
    }
}

fn pass_orders_on(mut thinking: ResMut<Thinking>, page: NonSend<WebPage>) -> Result {
    for Order(lane, task) in thinking.orders.drain(..) {
        // How long to wait for a worker that may have died.
        let patience_ms = if matches!(lane, Lane::Hint) { 4_900 } else { 20_000 };
        match task {
            Some((number, task)) => {
                page.ask(lane as u32, number, &serde_json::to_string(&task)?, patience_ms)
            }
            None => page.stop_thinking(lane as u32),
        }
    }
    Ok(())
}

/// A worker loads the same module as the page, calls only this, and never starts the engine.
#[wasm_bindgen]
pub fn think(task: &str) -> Result<String, JsError> {
    let began = Instant::now();
    let task: Task = serde_json::from_str(task)?;
    Ok(serde_json::to_string(&task.run(MEMORY_BYTES, || Some(began.elapsed())))?)
}
