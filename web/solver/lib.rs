//! The generator and the solver as a module of their own, which the page's Web Workers run.
//! It is optimised for speed, where the game is optimised for size.
//!
//! It compiles the game's own source files. It does not depend on Bevy, so neither can they.

#![allow(dead_code, unused_imports, reason = "the game uses the rest of these files")]

#[path = "../../src/dice.rs"]
mod dice;
#[path = "../../src/grid.rs"]
mod grid;
#[path = "../../src/puzzle/mod.rs"]
mod puzzle;
#[path = "../../src/text.rs"]
mod text;

use puzzle::task::Task;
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
