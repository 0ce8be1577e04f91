//! Drives the real input, clock and screens with made-up window events and a made-up clock.

mod assist;
mod controls;
mod keys;
mod monkey;
mod replays;
mod saves;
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
    Launch, control,
    exchange::{Copied, Opened},
    input::{Intent, Intents},
    notices::Notices,
    screens::Page,
    state::Screen,
    status::Status,
    thinking::{Order, Thinking},
};
use crate::{
    games::find_game,
    puzzle::task::Task,
    request::{Request, Wish},
    round::ActionLog,
    simulation::testing::scene,
    store::{Incoming, Store},
};

struct Arcade(App);

#[derive(Resource, Default)]
struct Clipboard(Vec<String>);

impl Arcade {
    fn launch(launch: Launch) -> Self {
        let mut app = App::new();
        app.add_plugins((TimePlugin, StatesPlugin)).add_message::<WindowEvent>();
        app.world_mut().spawn((Window::default(), PrimaryWindow));
        control(&mut app, launch);
        app.init_resource::<Clipboard>();
        app.add_observer(|it: On<Copied>, mut all: ResMut<Clipboard>| all.0.push(it.0.clone()));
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
        let wish = Wish { game: find_game(game).unwrap(), request, file: None };
        Self::launch(Launch { wish: Some(wish), ..default() })
    }

    fn with_levels(text: &str) -> Self {
        let mut arcade = Self::menu();
        arcade.open("mine.sok", text);
        arcade
    }

    fn open(&mut self, name: &str, text: &str) {
        self.0.world_mut().trigger(Opened(Incoming::read(name, text.as_bytes())));
        self.0.world_mut().flush();
        self.frame(Duration::ZERO);
    }

    /// Does the waiting tasks that `is_due` picks, as a platform would.
    fn do_tasks(&mut self, is_due: fn(&Task) -> bool) {
        let mut thinking = self.0.world_mut().resource_mut::<Thinking>();
        let is_due = |order: &mut Order| order.1.as_ref().is_some_and(|it| is_due(&it.1));
        let due = Vec::from_iter(thinking.orders.extract_if(.., is_due).flat_map(|order| order.1));
        let has_replies = !due.is_empty();
        for (number, task) in due {
            thinking.deliver(number, task.run(1 << 28, || Some(Duration::ZERO)));
        }
        if has_replies {
            self.frame(Duration::ZERO);
        }
    }

    fn think(&mut self) {
        self.do_tasks(|task| matches!(task, Task::Hint(_)));
    }

    /// Picks the page's choice called `label`.
    #[track_caller]
    fn choose(&mut self, label: &str) {
        let choices = &self.page().choices;
        let index = choices.iter().position(|choice| choice.label.contains(label)).expect(label);
        self.0
            .world_mut()
            .resource_mut::<Intents>()
            .extend([Intent::Point(index), Intent::Confirm]);
        self.frame(Duration::ZERO);
    }

    fn page(&self) -> &Page {
        self.0.world().resource()
    }

    fn store(&self) -> &Store {
        self.0.world().resource()
    }

    fn clipboard(&self) -> &[String] {
        &self.0.world().resource::<Clipboard>().0
    }

    /// Presses the arrows for moves in LURD.
    fn play(&mut self, moves: &str) {
        use KeyCode::*;
        let arrow = |way| [ArrowUp, ArrowRight, ArrowDown, ArrowLeft][way as usize];
        self.tap(&Vec::from_iter(
            crate::puzzle::moves::read(moves).unwrap().into_iter().map(arrow),
        ));
    }

    #[track_caller]
    fn assert_shows(&self, words: &str) {
        assert!(
            format!("{} |", self.status()).contains(&format!("{words} |")),
            "{}",
            self.status()
        );
    }

    fn notices(&self) -> String {
        Vec::from_iter(self.0.world().resource::<Notices>().shown()).join(" ")
    }

    /// Maps are dealt between frames. Other tasks wait for the test.
    fn frame(&mut self, length: Duration) {
        self.0.insert_resource(TimeUpdateStrategy::ManualDuration(length));
        self.0.update();
        self.do_tasks(|task| matches!(task, Task::Deal(..)));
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

    fn log(&self) -> &ActionLog {
        self.0.world().resource()
    }

    fn scene(&mut self) -> Vec<String> {
        scene(self.0.world_mut())
    }
}
