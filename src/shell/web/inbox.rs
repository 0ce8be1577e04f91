//! What the page tells the game. It arrives between frames, and waits here for the next.

use std::{
    cell::{OnceCell, RefCell},
    time::Duration,
};

use bevy::{
    prelude::*,
    winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent},
};
use serde::Deserialize;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use super::link::{self, Parameters};
use crate::{
    built_in::BUILT_IN,
    grid::Direction,
    phrase::phrase,
    shell::{
        files::{AssetFiles, CurrentLanguage, SystemLanguages},
        input::{Device, FromPad, Intent, Intents, Legend},
        runtime::{
            awake::Awake,
            tasks::{News, Tasks, Ticket},
        },
        screens::EndTyping,
        session::{
            Leave,
            clock::Absence,
            exchange::{Opened, SavesAtRisk},
        },
        state::{Activity, NoFullScreen, Notices, Overrides},
        ui::{self, FontsSought},
    },
    store::{Incoming, Store},
};

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum FromPage {
    /// The address was opened. With `true`, it is one that the game gave the page before.
    Visit(Parameters, bool),
    Touch(bool),
    Hidden(bool),
    FullScreen(bool),
    NoFullScreen,
    /// It has been downloaded, for the next visit.
    NewBuild,
    ReducedMotion(bool),
    Task(Ticket, News),
    /// How long a frame must take to pause a round. Only tests say.
    AbsenceMs(u64),
    Pad(FromPad),
    HasCopied,
    CannotPaste,
    CannotChooseFile,
    /// What has been typed into its field, unless that was cancelled.
    Typed(Option<String>),
    Saves(SavesNews),
    /// One of the buttons that only a screen reader finds.
    Press(Button),
    /// Those of the browser, the dearest first.
    Languages(Vec<String>),
    /// The paths of assets that it fetches only when asked to.
    Promise(Vec<String>),
    /// It stays promised, and is tried again when it is next asked for.
    FailedAsset(String),
    /// It has sent whatever fonts it has for these letters.
    FontsFetched(String),
    /// The part of the address after `#`.
    Link(String),
    /// What is pasted or dropped as text has no name.
    #[serde(skip)]
    File(Option<String>, Vec<u8>),
    #[serde(skip)]
    Font(Vec<u8>),
    #[serde(skip)]
    Asset(String, Vec<u8>),
}

/// From `web/site/storage.js`.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavesNews {
    Displaced,
    Failed,
    Unreadable,
    AtRisk,
    /// The player has something to lose by that, and has never been told.
    Warning,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Button {
    Up,
    Right,
    Down,
    Left,
    Confirm,
    Back,
    Undo,
    Redo,
    Hint,
    Again,
    Watch,
    Share,
    Read,
}

impl From<Button> for Intent {
    fn from(button: Button) -> Self {
        match button {
            Button::Up => Self::Move(Direction::Up),
            Button::Right => Self::Move(Direction::Right),
            Button::Down => Self::Move(Direction::Down),
            Button::Left => Self::Move(Direction::Left),
            Button::Confirm => Self::Confirm,
            Button::Back => Self::Back,
            Button::Undo => Self::Undo,
            Button::Redo => Self::Redo,
            Button::Hint => Self::Hint,
            Button::Again => Self::Again,
            Button::Watch => Self::Watch,
            Button::Share => Self::Share,
            Button::Read => Self::ReadBoard,
        }
    }
}

thread_local! {
    static MESSAGES: RefCell<Vec<FromPage>> = RefCell::default();
    static EVENT_LOOP: OnceCell<EventLoopProxy<WinitUserEvent>> = const { OnceCell::new() };
}

#[wasm_bindgen]
pub fn add_asset(path: String, bytes: Vec<u8>) {
    if BUILT_IN.get(&path) != Some(&&bytes[..]) {
        replace_asset(path, bytes);
    }
}

/// For a file that has changed, even if back to what is built in.
#[wasm_bindgen]
pub fn replace_asset(path: String, bytes: Vec<u8>) {
    deliver(FromPage::Asset(path, bytes));
}

/// Whether the built-in copy has a file of this size at `path`.
#[wasm_bindgen]
pub fn has_asset(path: &str, size: usize) -> bool {
    BUILT_IN.get(path).is_some_and(|bytes| bytes.len() == size)
}

#[wasm_bindgen]
pub fn tell(json: &str) -> Result<(), JsError> {
    deliver(serde_json::from_str(json)?);
    Ok(())
}

#[wasm_bindgen]
pub fn add_font(bytes: Vec<u8>) {
    deliver(FromPage::Font(bytes));
}

#[wasm_bindgen]
pub fn open_file(name: Option<String>, bytes: Vec<u8>) {
    deliver(FromPage::File(name, bytes));
}

fn deliver(message: FromPage) {
    let is_urgent = message.is_urgent();
    MESSAGES.with_borrow_mut(|messages| messages.push(message));
    if is_urgent {
        EVENT_LOOP.with(|proxy| proxy.get().map(|proxy| proxy.send_event(WinitUserEvent::WakeUp)));
    }
}

impl FromPage {
    /// Whether it is worth drawing frames for.
    fn is_urgent(&self) -> bool {
        !matches!(self, Self::Task(_, News::Progress(_)))
    }
}

pub(super) fn plugin(app: &mut App) {
    let proxy = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    EVENT_LOOP.with(|cell| cell.set(proxy).ok());
    app.add_systems(PreUpdate, read_messages);
    let is_resting = in_state(Activity::Menu).or_else(in_state(Activity::Finished));
    app.add_systems(
        PreUpdate,
        warn.after(read_messages).run_if(is_resting.and_then(resource_exists::<WarningDue>)),
    );
}

/// The warning is long, and waits until it would cover no board.
#[derive(Resource)]
struct WarningDue;

fn warn(mut notices: ResMut<Notices>, mut commands: Commands) {
    notices.post("store-at-risk");
    commands.remove_resource::<WarningDue>();
}

fn read_messages(
    activity: Res<State<Activity>>,
    (mut files, store, mut overrides): (ResMut<AssetFiles>, Res<Store>, Overrides),
    (mut legend, mut intents, language): (ResMut<Legend>, ResMut<Intents>, Res<CurrentLanguage>),
    (mut tasks, mut notices, mut awake): (ResMut<Tasks>, ResMut<Notices>, ResMut<Awake>),
    mut commands: Commands,
) {
    for message in MESSAGES.take() {
        if message.is_urgent() {
            awake.keep();
        }
        match message {
            FromPage::Visit(parameters, is_return) => {
                commands.trigger(Leave);
                let visit =
                    link::follow(&parameters, is_return, &files, &mut overrides, &mut commands);
                if let Err(cause) = visit {
                    notices.post(phrase!("notice-faulty-link", cause = cause));
                }
            }
            FromPage::Touch(true) => legend.device = Device::Touch,
            FromPage::Hidden(true) => intents.push_back(Intent::LookAway),
            FromPage::Touch(false) | FromPage::Hidden(false) => {}
            FromPage::Asset(path, bytes) => files.add(path, Ok(bytes.into())),
            FromPage::Task(ticket, news) => tasks.deliver(ticket, news),
            FromPage::AbsenceMs(ms) => commands.insert_resource(Absence(Duration::from_millis(ms))),
            FromPage::Pad(input) => drop(commands.write_message(input)),
            FromPage::HasCopied => notices.echo("notice-copied"),
            FromPage::CannotChooseFile => notices.echo("notice-cannot-choose-file"),
            FromPage::CannotPaste => notices.echo("notice-cannot-paste"),
            FromPage::Press(Button::Confirm) if *activity == Activity::Editing => {
                intents.extend([Intent::Confirm, Intent::Release])
            }
            FromPage::Press(button) => intents.push_back(button.into()),
            FromPage::Typed(text) => commands.trigger(EndTyping(text)),
            FromPage::Saves(SavesNews::Displaced) => store.merge_displaced(),
            FromPage::Saves(SavesNews::Failed) => {
                notices.post(phrase!("store-cannot-save", cause = "store-blocked"))
            }
            FromPage::Saves(SavesNews::Unreadable) => notices.post("store-partly-unreadable"),
            FromPage::Saves(SavesNews::AtRisk) => commands.insert_resource(SavesAtRisk),
            FromPage::Saves(SavesNews::Warning) => commands.insert_resource(WarningDue),
            FromPage::Languages(codes) => commands.insert_resource(SystemLanguages(codes)),
            FromPage::Promise(paths) => paths.iter().for_each(|path| files.promise(path)),
            FromPage::FailedAsset(path) => {
                notices.post(phrase!("asset-left-out", name = path, cause = "file-not-downloaded"))
            }
            FromPage::Font(bytes) => commands.run_system_cached_with(ui::add_font, bytes),
            FromPage::FontsFetched(letters) => commands.trigger(FontsSought(letters)),
            FromPage::Link(code) => {
                let name = language.write(&"name-link".into());
                commands.trigger(Opened(Incoming::read(&name, code.as_bytes())));
            }
            FromPage::File(None, bytes) if bytes.is_empty() => {
                notices.echo("notice-nothing-to-paste")
            }
            FromPage::File(None, bytes) => {
                commands.trigger(Opened(Incoming::pasted(&bytes, &language)))
            }
            FromPage::File(Some(name), bytes) => {
                commands.trigger(Opened(Incoming::read(&name, &bytes)))
            }
            // The system's setting holds until the player has chosen.
            FromPage::ReducedMotion(_) if store.has_chosen("reduced_motion") => {}
            FromPage::ReducedMotion(is_on) => overrides.impose(|it| it.reduced_motion = is_on),
            FromPage::NoFullScreen => commands.insert_resource(NoFullScreen),
            FromPage::NewBuild => notices.post("notice-new-build"),
            FromPage::FullScreen(is_on) => overrides.impose(|it| it.full_screen = is_on),
        }
    }
}
