//! What the page tells the game. It arrives between frames, and waits here for the next.

use std::cell::{OnceCell, RefCell};

use bevy::{
    prelude::*,
    winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent},
};
use serde::Deserialize;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use super::link::{self, Parameters};
use crate::{
    built_in::BUILT_IN,
    puzzle::task::Reply,
    shell::{
        AssetFiles,
        awake::Awake,
        exchange::{Opened, copy_notice},
        input::{Device, Intent, Intents, Legend, PadInput},
        notices::Notices,
        preferences,
        session::{self, Arrival},
        state,
        thinking::Thinking,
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
    ReducedMotion(bool),
    /// What `think` returned, or nothing if its worker failed.
    Reply(u32, String),
    Pad(PadInput),
    HasCopied(bool),
    CannotPaste,
    #[serde(skip)]
    File(Opened),
    #[serde(skip)]
    Asset(String, Vec<u8>),
}

thread_local! {
    static MESSAGES: RefCell<Vec<FromPage>> = RefCell::default();
    static EVENT_LOOP: OnceCell<EventLoopProxy<WinitUserEvent>> = const { OnceCell::new() };
}

#[wasm_bindgen]
pub fn add_asset(path: String, bytes: Vec<u8>) {
    if BUILT_IN.get(&path) != Some(&&bytes[..]) {
        deliver(FromPage::Asset(path, bytes));
    }
}

#[wasm_bindgen]
pub fn tell(json: &str) -> Result<(), JsError> {
    deliver(serde_json::from_str(json)?);
    Ok(())
}

#[wasm_bindgen]
pub fn open_file(name: &str, bytes: &[u8]) {
    deliver(FromPage::File(Opened(Incoming::read(name, bytes))));
}

fn deliver(message: FromPage) {
    MESSAGES.with_borrow_mut(|messages| messages.push(message));
    EVENT_LOOP.with(|proxy| proxy.get().map(|proxy| proxy.send_event(WinitUserEvent::WakeUp)));
}

pub(super) fn plugin(app: &mut App) {
    let proxy = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    EVENT_LOOP.with(|cell| cell.set(proxy).ok());
    app.add_systems(PreUpdate, read_messages);
}

fn read_messages(world: &mut World) {
    for message in MESSAGES.take() {
        match message {
            FromPage::Visit(parameters, false) => visit(world, &parameters, Arrival::Asked),
            FromPage::Visit(parameters, true) => visit(world, &parameters, Arrival::Returning),
            FromPage::Touch(true) => world.resource_mut::<Legend>().device = Device::Touch,
            FromPage::Hidden(true) => world.resource_mut::<Intents>().push_back(Intent::LookAway),
            FromPage::Touch(false) | FromPage::Hidden(false) => {}
            FromPage::Asset(path, bytes) => {
                world.resource_mut::<AssetFiles>().add(path, Ok(bytes.into()))
            }
            FromPage::Reply(number, json) => {
                let reply = serde_json::from_str(&json).unwrap_or(Reply::Failed);
                world.resource_mut::<Thinking>().deliver(number, reply);
            }
            FromPage::Pad(input) => drop(world.write_message(input)),
            FromPage::HasCopied(has) => world.resource_mut::<Notices>().echo(copy_notice(has)),
            FromPage::CannotPaste => {
                world
                    .resource_mut::<Notices>()
                    .echo("The browser keeps its clipboard shut. Try Ctrl+V.");
            }
            FromPage::File(opened) => {
                world.trigger(opened);
                world.flush();
            }
            // The system's wish holds until the player has one.
            FromPage::ReducedMotion(_)
                if world.resource::<Store>().has_chosen("reduced_motion") => {}
            FromPage::ReducedMotion(is_on) => {
                preferences::impose(world, |it| it.reduced_motion = is_on)
            }
            FromPage::FullScreen(is_on) => preferences::impose(world, |it| it.full_screen = is_on),
        }
        world.resource_mut::<Awake>().keep();
    }
}

fn visit(world: &mut World, parameters: &Parameters, arrival: Arrival) {
    session::leave(world);
    if let Err(cause) = follow_link(world, parameters, arrival) {
        world.resource_mut::<Notices>().post(&format!("This link is faulty: {cause}."));
    }
    state::settle(world);
}

fn follow_link(world: &mut World, parameters: &Parameters, arrival: Arrival) -> Result<(), String> {
    if let Some(theme) = parameters.get("theme").filter(|name| !name.is_empty()) {
        let themes = world.resource::<AssetFiles>().one_theme_for_all(theme)?;
        preferences::impose(world, |preferences| preferences.themes = themes.clone());
    }
    match link::wish_of(parameters, &world.resource::<AssetFiles>().stages().0)? {
        Some(wish) => session::open(world, wish, arrival),
        None if parameters.contains_key(link::CONTINUE) => session::open_last(world),
        None => {}
    }
    Ok(())
}
