//! Levels and hints between the game and the page, and the solver's entry for the Web Worker.

use bevy::{platform::time::Instant, prelude::*};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use super::page::WebPage;
use crate::{
    puzzle::hint::Question,
    shell::{assist::Asked, exchange::Copied, input::Intent},
};

const MEMORY_BYTES: usize = 256 << 20;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|copied: On<Copied>, page: NonSend<WebPage>| page.copy(&copied.0));
    app.add_observer(choose_file).add_systems(Last, pass_questions_on);
}

fn choose_file(intent: On<Intent>, page: NonSend<WebPage>) {
    if *intent == Intent::OpenFile {
        page.choose_file();
    }
}

fn pass_questions_on(mut asked: MessageReader<Asked>, page: NonSend<WebPage>) -> Result {
    match asked.read().last() {
        Some(Asked(Some((number, question)))) => {
            page.ask(*number, &serde_json::to_string(&**question)?)
        }
        Some(Asked(None)) => page.stop_thinking(),
        None => {}
    }
    Ok(())
}

/// The worker loads the same module as the page, calls only this, and never starts the engine.
#[wasm_bindgen]
pub fn think(question: &str) -> Result<String, JsError> {
    let began = Instant::now();
    let question: Question = serde_json::from_str(question)?;
    Ok(serde_json::to_string(&question.answer(MEMORY_BYTES, || Some(began.elapsed())))?)
}
