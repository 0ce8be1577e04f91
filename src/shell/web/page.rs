//! Tells the page what the game is showing.

use std::{cell::OnceCell, panic};

use bevy::prelude::*;
use wasm_bindgen::prelude::wasm_bindgen;

use super::link;
use crate::{
    round::Start,
    shell::{
        runtime::awake::HasDrawn,
        session::{PendingRound, StageList, status::Status},
        state::{Activity, Notices, Overlay, Screen},
    },
    store::Preferences,
};

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type WebPage;

    #[wasm_bindgen(method)]
    pub fn fail(page: &WebPage, cause: &str);
    #[wasm_bindgen(method)]
    pub fn copy(page: &WebPage, text: &str);
    #[wasm_bindgen(method, js_name = chooseFile)]
    pub fn choose_file(page: &WebPage);
    #[wasm_bindgen(method)]
    pub fn paste(page: &WebPage);
    #[wasm_bindgen(method)]
    pub fn download(page: &WebPage, name: &str, text: &str);
    #[wasm_bindgen(method, js_name = startTask)]
    pub fn start_task(page: &WebPage, ticket: u32, task: &str);
    #[wasm_bindgen(method, js_name = cancelTask)]
    pub fn cancel_task(page: &WebPage, ticket: u32);
    #[wasm_bindgen(method, js_name = hasDrawn)]
    fn has_drawn(page: &WebPage);
    #[wasm_bindgen(method, js_name = showStatus)]
    fn show_status(page: &WebPage, line: &str);
    #[wasm_bindgen(method, js_name = showNotice)]
    fn show_notice(page: &WebPage, text: &str);
    #[wasm_bindgen(method, js_name = showPlace)]
    fn show_place(page: &WebPage, query: &str);
    #[wasm_bindgen(method, js_name = setFullScreen)]
    fn set_full_screen(page: &WebPage, is_wanted: bool);
}

impl WebPage {
    pub fn report_panics(&self) {
        thread_local!(static PAGE: OnceCell<WebPage> = const { OnceCell::new() });
        PAGE.with(|page| page.set(self.clone()).ok());
        panic::set_hook(Box::new(|panic| {
            PAGE.with(|page| {
                page.get().map(|page| page.fail(&format!("The game stopped: {panic}")))
            });
        }));
    }
}

pub(super) fn plugin(app: &mut App) {
    let systems = (uncover, show_status, show_notices, show_place, follow_full_screen);
    app.add_systems(Last, systems.run_if(resource_exists::<HasDrawn>));
}

fn uncover(page: NonSend<WebPage>, has_drawn: Res<HasDrawn>) {
    if has_drawn.is_added() {
        page.has_drawn();
    }
}

fn show_status(page: NonSend<WebPage>, status: Res<Status>) {
    if status.is_changed() {
        page.show_status(&status);
    }
}

fn show_notices(page: NonSend<WebPage>, notices: Res<Notices>) {
    if notices.is_changed() {
        page.show_notice(&Vec::from_iter(notices.shown()).join(" "));
    }
}

fn show_place(
    page: NonSend<WebPage>,
    start: Option<Res<Start>>,
    (list, pending): (StageList, Option<Res<PendingRound>>),
    screen: Res<State<Screen>>,
    mut shown: Local<Option<String>>,
) {
    let start = start.as_deref().filter(|_| *screen != Overlay::Viewer.into());
    let query = match start.or(pending.as_ref().map(|pending| &pending.start)) {
        Some(_) if !list.is_campaign() => link::CONTINUE.to_owned(),
        Some(start) => link::query_of(start),
        None if *screen == Activity::Menu.into() => String::new(),
        // A page of the menu is a place too, so that Back does not leave the site.
        None => "menu".to_owned(),
    };
    if shown.as_ref() != Some(&query) {
        page.show_place(shown.insert(query));
    }
}

fn follow_full_screen(page: NonSend<WebPage>, preferences: Res<Preferences>) {
    if preferences.is_changed() {
        page.set_full_screen(preferences.full_screen);
    }
}
