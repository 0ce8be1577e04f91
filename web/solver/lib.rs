//! The generator and the solver as a module of their own, which the page's Web Workers run.
//! It is optimised for speed, where the game is optimised for size.
//!
//! It compiles the game's own source files. It does not depend on Bevy, so neither can they.

#![allow(dead_code, unused_imports, reason = "the game uses the rest of these files")]

#[path = "../../src/dice.rs"]
mod dice;
#[path = "../../src/grid.rs"]
mod grid;
#[path = "../../src/phrase.rs"]
mod phrase;
#[path = "../../src/puzzle/mod.rs"]
mod puzzle;
#[path = "../../src/task.rs"]
mod task;
#[path = "../../src/text.rs"]
mod text;

use puzzle::task::PuzzleTask;
use task::Context;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};
use web_time::Instant;

const MEMORY_BYTES: usize = 256 << 20;

#[wasm_bindgen]
extern "C" {
    /// Whoever wants to know how far the task has come.
    pub type Listener;

    #[wasm_bindgen(method)]
    fn progress(listener: &Listener, percent: u8);
}

/// Turns the JSON of a task into that of its reply. To cancel it, the page ends the worker.
#[wasm_bindgen]
pub fn run(task: &str, listener: &Listener) -> Result<String, JsError> {
    let began = Instant::now();
    let context = Context {
        memory_bytes: MEMORY_BYTES,
        elapsed: &|| Some(began.elapsed()),
        report: &|percent| listener.progress(percent),
    };
    Ok(task::run_json::<PuzzleTask>(task, &context)?)
}
