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
    games::Stages,
    puzzle::hint::Answer,
    round::Start,
    shell::{
        AssetFiles,
        assist::Answered,
        awake::Awake,
        exchange::{Opened, copy_notice},
        input::{Intent, Intents, UsingTouch},
        notices::Notices,
        preferences::Preferences,
        screens, session,
    },
};

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum FromPage {
    /// The address was opened, or reached by Back or Forward.
    Visit(Parameters),
    Touch(bool),
    Hidden(bool),
    FullScreen(bool),
    ReducedMotion(bool),
    Answer(u32, Answer),
    HasCopied(bool),
    #[serde(skip)]
    Levels(Opened),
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
pub fn open_levels(name: &str, bytes: &[u8]) {
    deliver(FromPage::Levels(Opened(Stages::read(name, bytes))));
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
            FromPage::Visit(parameters) => visit(world, &parameters),
            FromPage::Touch(is_used) => world.insert_resource(UsingTouch(is_used)),
            FromPage::Hidden(true) => world.resource_mut::<Intents>().push_back(Intent::LookAway),
            FromPage::Hidden(false) => {}
            FromPage::Asset(path, bytes) => {
                world.resource_mut::<AssetFiles>().add(path, Ok(bytes.into()))
            }
            FromPage::Answer(number, answer) => drop(world.write_message(Answered(number, answer))),
            FromPage::HasCopied(has) => world.resource_mut::<Notices>().echo(copy_notice(has)),
            FromPage::Levels(opened) => {
                world.trigger(opened);
                world.flush();
            }
            FromPage::ReducedMotion(is_on) => {
                world.resource_mut::<Preferences>().reduced_motion = is_on
            }
            FromPage::FullScreen(is_on) => world.resource_mut::<Preferences>().full_screen = is_on,
        }
        world.resource_mut::<Awake>().keep();
    }
}

fn visit(world: &mut World, parameters: &Parameters) {
    if world.contains_resource::<Start>() {
        session::leave(world);
    }
    world.resource_mut::<NextState<screens::Screen>>().set(screens::Screen::Menu);
    if let Err(cause) = follow_link(world, parameters) {
        world.resource_mut::<Notices>().post(&format!("This link is faulty: {cause}."));
    }
    screens::settle(world);
}

fn follow_link(world: &mut World, parameters: &Parameters) -> Result<(), String> {
    if let Some(theme) = parameters.get("theme").filter(|name| !name.is_empty()) {
        let mut preferences = world.resource::<Preferences>().clone();
        preferences.use_theme(theme, world.resource())?;
        world.insert_resource(preferences);
    }
    if let Some(start) = link::start_of(parameters, &world.resource::<AssetFiles>().stages().0)? {
        session::begin(world, start);
    }
    Ok(())
}
