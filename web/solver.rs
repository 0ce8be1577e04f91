//! The generator and the solver as a module of their own, which the page's Web Workers run.
//! It is optimised for speed, where the game is optimised for size.

#![cfg(target_arch = "wasm32")]

use glyph_arcade::internals::puzzle::task::Task;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};
use web_time::Instant;

const MEMORY_BYTES: usize = 256 << 20;

/// Turns the JSON of a task into that of its reply.
#[wasm_bindgen]
pub fn think(task: &str) -> Result<String, JsError> {
    let began = Instant::now();
    let task: Task = serde_json::from_str(task)?;
    Ok(serde_json::to_string(&task.run(MEMORY_BYTES, || Some(began.elapsed())))?)
}
