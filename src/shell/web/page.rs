//! Tells the page what the game is showing.

use std::{cell::OnceCell, panic};

use bevy::prelude::*;
use wasm_bindgen::prelude::wasm_bindgen;

use super::link;
use crate::{
    codec::Recording,
    round::{Outcome, Soundtrack, Start},
    shell::{
        files::AssetFiles,
        runtime::awake::HasDrawn,
        screens::Preview,
        session::{PendingRound, StageList, status::Status},
        speech::{Announcement, SpokenNotices, SpokenScreen},
        state::{Activity, Overlay, Overlays},
    },
    store::Preferences,
};

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type WebPage;

    /// Covers the game with the page's text of that id.
    #[wasm_bindgen(method)]
    pub fn fail(page: &WebPage, id: &str, cause: &str);
    #[wasm_bindgen(method)]
    pub fn copy(page: &WebPage, text: &str, is_link: bool);
    #[wasm_bindgen(method, js_name = forgetParameter)]
    pub fn forget_parameter(page: &WebPage, name: &str);
    #[wasm_bindgen(method, js_name = showLanguage)]
    pub fn show_language(page: &WebPage, code: &str);
    #[wasm_bindgen(method, js_name = fetchFonts)]
    pub fn fetch_fonts(page: &WebPage, letters: &str);
    #[wasm_bindgen(method, js_name = fetchAsset)]
    fn fetch_asset(page: &WebPage, path: &str);
    #[wasm_bindgen(method, js_name = chooseFile)]
    pub fn choose_file(page: &WebPage);
    #[wasm_bindgen(method)]
    pub fn paste(page: &WebPage);
    #[wasm_bindgen(method)]
    pub fn download(page: &WebPage, name: &str, text: &str);
    #[wasm_bindgen(method)]
    pub fn ask(page: &WebPage, label: &str, text: &str, longest: usize);

    #[wasm_bindgen(method, js_name = stopAsking)]
    pub fn stop_asking(page: &WebPage);

    #[wasm_bindgen(method, js_name = startTask)]
    pub fn start_task(page: &WebPage, ticket: u32, task: &str);
    #[wasm_bindgen(method, js_name = cancelTask)]
    pub fn cancel_task(page: &WebPage, ticket: u32);
    #[wasm_bindgen(method, js_name = hasDrawn)]
    fn has_drawn(page: &WebPage);
    #[wasm_bindgen(method, js_name = showStatus)]
    fn show_status(page: &WebPage, line: &str);
    #[wasm_bindgen(method, js_name = showNotices)]
    fn show_notices(page: &WebPage, json: &str);
    #[wasm_bindgen(method, js_name = showScreen)]
    fn show_screen(page: &WebPage, title: &str, details: &str, choice: &str);
    #[wasm_bindgen(method)]
    fn announce(page: &WebPage, text: &str);
    #[wasm_bindgen(method, js_name = showPlace)]
    fn show_place(page: &WebPage, query: &str, code: &str);
    #[wasm_bindgen(method, js_name = setFullScreen)]
    fn set_full_screen(page: &WebPage, is_wanted: bool);
}

impl WebPage {
    pub fn report_panics(&self) {
        thread_local!(static PAGE: OnceCell<WebPage> = const { OnceCell::new() });
        PAGE.with(|page| page.set(self.clone()).ok());
        panic::set_hook(Box::new(|panic| {
            PAGE.with(|page| page.get().map(|page| page.fail("page-stopped", &panic.to_string())));
        }));
    }
}

pub(super) fn plugin(app: &mut App) {
    let systems = (uncover, show_status, speak, show_place, follow_full_screen, fetch_soundtrack);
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

fn speak(
    page: NonSend<WebPage>,
    (screen, notices, announcement): (Res<SpokenScreen>, Res<SpokenNotices>, Res<Announcement>),
) {
    if screen.is_changed() {
        page.show_screen(&screen.title, &screen.details, &screen.choice);
    }
    if announcement.is_changed() {
        page.announce(&announcement.0);
    }
    if notices.is_changed() {
        page.show_notices(&serde_json::json!(notices.0).to_string());
    }
}

/// The address is always one that a reload comes back from.
fn show_place(
    page: NonSend<WebPage>,
    (start, pending): (Option<Res<Start>>, Option<Res<PendingRound>>),
    preview: Option<Res<Preview>>,
    (activity, overlay, overlays): (Res<State<Activity>>, Res<State<Overlay>>, Res<Overlays>),
    (list, outcome): (StageList, Option<Res<Outcome>>),
) {
    // Opening a round changes the overlays too, even if none was open.
    if !overlays.is_changed() {
        return;
    }
    let start = pending.as_ref().map(|pending| &pending.start).or(start.as_deref());
    let mut code = String::new();
    let query = match (**activity, start) {
        (Activity::Editing, _) => link::EDIT.to_owned(),
        (Activity::Reversing, _) => link::CONTINUE.to_owned(),
        (Activity::Playing | Activity::Finished, Some(start)) if start.is_trial() => {
            link::EDIT.to_owned()
        }
        (Activity::Menu, _) | (_, None) => {
            let preview = preview.filter(|_| overlays.contains(Overlay::Preview));
            code.extend(preview.and_then(|preview| preview.recording.link("").ok()));
            // A page of the menu is a place too, so that Back does not leave the site.
            if *overlay == Overlay::None { "" } else { "menu" }.to_owned()
        }
        _ if *overlay == Overlay::Viewer => return,
        (_, Some(start)) if !list.is_lasting() => {
            let log = start.ghost.as_deref().cloned().unwrap_or_default();
            code.extend(Recording { start: start.clone(), log }.link("").ok());
            "menu".to_owned()
        }
        _ if !list.is_campaign() => link::CONTINUE.to_owned(),
        (Activity::Finished, Some(solved))
            if solved.target.is_none() && outcome.is_some_and(|it| *it == Outcome::Won) =>
        {
            link::query_of(&list.after(solved).unwrap_or_else(|| solved.clone()))
        }
        (_, Some(start)) => link::query_of(start),
    };
    page.show_place(&query, &code);
}

fn follow_full_screen(page: NonSend<WebPage>, preferences: Res<Preferences>) {
    if preferences.is_changed() {
        page.set_full_screen(preferences.full_screen);
    }
}

fn fetch_soundtrack(
    page: NonSend<WebPage>,
    If(wanted): If<Res<Soundtrack>>,
    files: Res<AssetFiles>,
) {
    let path = format!("music/{}.ogg", wanted.track);
    if wanted.is_changed() && files.awaits(&path) {
        page.fetch_asset(&path);
    }
}
