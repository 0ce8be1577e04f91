//! Drives the real input, clock and screens with made-up window events and a made-up clock.

mod assist;
mod keys;
mod screens;
mod sound;
mod time;

use std::time::Duration;

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput, NativeKey},
    },
    prelude::*,
    state::app::StatesPlugin,
    time::{TimePlugin, TimeUpdateStrategy},
    window::{PrimaryWindow, WindowEvent, WindowFocused},
};

use super::{
    AssetFiles, Launch, control, exchange::Opened, notices::Notices, screens::Screen,
    status::Status,
};
use crate::{
    games::{Request, Stages, find_game},
    round::Record,
    simulation::testing::scene,
};

struct Arcade(App);

impl Arcade {
    fn launch(launch: Launch) -> Self {
        let mut app = App::new();
        app.add_plugins((TimePlugin, StatesPlugin)).add_message::<WindowEvent>();
        app.world_mut().spawn((Window::default(), PrimaryWindow));
        control(&mut app, launch);
        let mut arcade = Self(app);
        arcade.frame(Duration::ZERO);
        arcade
    }

    fn menu() -> Self {
        Self::launch(Launch::default())
    }

    fn playing(game: &str) -> Self {
        Self::asked_for(game, Request { seed: Some(7), ..default() })
    }

    fn asked_for(game: &str, request: Request) -> Self {
        let files = AssetFiles::default();
        let start = request.start(find_game(game).unwrap(), &files.stages().0).unwrap();
        Self::launch(Launch { files, first_round: Some(start), ..default() })
    }

    fn with_levels(text: &str) -> Self {
        let mut arcade = Self::menu();
        arcade.0.world_mut().trigger(Opened(Stages::read("mine.sok", text.as_bytes())));
        arcade.frame(Duration::ZERO);
        arcade
    }

    fn notices(&self) -> String {
        Vec::from_iter(self.0.world().resource::<Notices>().shown()).join(" ")
    }

    fn frame(&mut self, length: Duration) {
        self.0.insert_resource(TimeUpdateStrategy::ManualDuration(length));
        self.0.update();
    }

    fn wait(&mut self, ms: u64) {
        (0..ms / 10).for_each(|_| self.frame(Duration::from_millis(10)));
    }

    fn send(&mut self, event: WindowEvent) {
        self.0.world_mut().write_message(event);
    }

    fn key(&mut self, key_code: KeyCode, typed: Option<&str>, state: ButtonState) {
        let nameless = Key::Unidentified(NativeKey::Unidentified);
        self.send(WindowEvent::KeyboardInput(KeyboardInput {
            key_code,
            logical_key: typed.map_or(nameless, |text| Key::Character(text.into())),
            state,
            text: None,
            repeat: false,
            window: Entity::PLACEHOLDER,
        }));
    }

    fn hold(&mut self, key: KeyCode) {
        self.key(key, None, ButtonState::Pressed);
    }

    fn queue_taps(&mut self, keys: &[KeyCode]) {
        for &key in keys {
            self.hold(key);
            self.key(key, None, ButtonState::Released);
        }
    }

    /// Taps all of `keys` within one frame.
    fn tap(&mut self, keys: &[KeyCode]) {
        self.queue_taps(keys);
        self.frame(Duration::ZERO);
    }

    fn set_focus(&mut self, focused: bool) {
        self.send(WindowEvent::WindowFocused(WindowFocused {
            window: Entity::PLACEHOLDER,
            focused,
        }));
        self.frame(Duration::ZERO);
    }

    fn status(&self) -> &str {
        self.0.world().resource::<Status>()
    }

    fn screen(&self) -> Screen {
        **self.0.world().resource::<State<Screen>>()
    }

    fn record(&self) -> &Record {
        self.0.world().resource()
    }

    fn scene(&mut self) -> Vec<String> {
        scene(self.0.world_mut())
    }
}
