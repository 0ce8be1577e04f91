//! Drives the real input, clock and screens with made-up window events and a made-up clock.

mod abilities;
mod choices;
mod contests;
mod controls;
mod drawn;
mod editor;
mod ghosts;
mod journeys;
mod keys;
mod languages;
mod model;
mod monkey;
mod progress;
mod replays;
mod saves;
mod screens;
mod sokoban;
mod solutions;
mod sound;
mod speech;
mod thinking;
mod time;
mod truth;
mod work;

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
    AssetFiles, Launch, control,
    files::CurrentLanguage,
    input::{Intent, Intents},
    runtime::tasks::{Job, News, Order, Tasks, Ticket},
    screens::{Choice, Page},
    session::{
        Newcomer,
        exchange::{Copied, Download, Opened},
        status::Status,
    },
    state::{Activity, Notices, Overlay, Screen},
};
use crate::{
    codec::Recording,
    games::find_game,
    puzzle::{
        generator::{self, Tier},
        moves,
        task::PuzzleTask,
    },
    request::Request,
    round::{Action, ActionLog, Start},
    simulation::testing::scene,
    stages::Stages,
    store::{
        Incoming, Preferences, Store,
        tests::{Fault, Flaky},
    },
    task::Context,
};

/// How many there are. The monkey counts those that it finds, so a new one cannot be left out.
const SCREENS: usize = 29;

struct Arcade(App);

/// All that has been copied or downloaded.
#[derive(Resource, Default)]
struct Clipboard(Vec<String>);

/// The tasks that the game has cancelled.
#[derive(Resource, Default)]
struct Cancelled(Vec<Ticket>);

/// While it exists, no map is dealt.
#[derive(Resource, Default)]
struct Stalled;

fn request(game: &str) -> Request {
    Request::new(find_game(game).unwrap())
}

fn mode(game: &str, id: &str) -> Request {
    Request { mode: Some(id.into()), ..request(game) }
}

/// What a page asks for when it is reloaded.
fn returning(request: Request) -> Option<Request> {
    Some(Request { is_return: true, ..request })
}

fn solution(tier: Tier, seed: u64) -> String {
    moves::write(&generator::deal(tier, seed).1)
}

/// Has the stages of the campaign with these numbers solved.
fn solve_stages(store: &Store, numbers: impl IntoIterator<Item = usize>) {
    let (stages, game) = (AssetFiles::default().campaign().clone(), request("bamboo").game);
    for number in numbers {
        let start = Start::new(game, &game.modes[0], 0).with_stage(stages.get(number).unwrap());
        let ways = moves::read(&stage_solution(&stages, number)).unwrap();
        store.keep_solution(&Recording {
            start,
            log: ActionLog::of(ways.into_iter().map(Action::Move)),
        });
    }
}

fn stage_solution(stages: &Stages, number: usize) -> String {
    stages.entry(number).unwrap().best_solution().unwrap().0.to_owned()
}

fn task_of(job: &Job) -> PuzzleTask {
    serde_json::from_str(&job.task).unwrap()
}

/// Does the job as a platform would, but with a clock that stands still.
fn work(job: &Job, memory_bytes: usize) -> News {
    let context = Context { memory_bytes, elapsed: &|| Some(Duration::ZERO), report: &|_| {} };
    News::Reply((job.run)(&job.task, &context).unwrap())
}

impl Arcade {
    fn launch(launch: Launch) -> Self {
        let mut app = App::new();
        app.add_plugins((TimePlugin, StatesPlugin)).add_message::<WindowEvent>();
        app.world_mut().spawn((Window::default(), PrimaryWindow));
        Self::around(app, launch, |_| {})
    }

    fn around(mut app: App, launch: Launch, complete: fn(&mut App)) -> Self {
        control(&mut app, Launch { seed: launch.seed.or(Some(0)), ..launch });
        complete(&mut app);
        app.init_resource::<Clipboard>();
        app.add_observer(|it: On<Copied>, mut all: ResMut<Clipboard>| all.0.push(it.text.clone()));
        app.add_observer(|it: On<Download>, mut all: ResMut<Clipboard>| all.0.push(it.0.clone()));
        let mut arcade = Self(app);
        arcade.frame(Duration::ZERO);
        arcade
    }

    /// A window on storage that others may share.
    fn on(storage: &Flaky, request: Option<Request>) -> Self {
        Self::with_store(Store::on(storage.clone()), request)
    }

    fn with_store(store: Store, request: Option<Request>) -> Self {
        // Each opening deals other maps, as it does for a player.
        let seed = Some(store.export().len() as u64);
        Self::launch(Launch { preferences: store.preferences(), store, request, seed, ..default() })
    }

    fn menu() -> Self {
        Self::launch(Launch::default())
    }

    fn playing(game: &str) -> Self {
        Self::asked_for(Request { seed: Some(7), ..request(game) })
    }

    fn asked_for(request: Request) -> Self {
        Self::launch(Launch { request: Some(request), ..default() })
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

    fn prefer(&mut self, change: impl FnOnce(&mut Preferences)) {
        change(&mut self.0.world_mut().resource_mut());
        self.frame(Duration::ZERO);
    }

    fn add_asset(&mut self, name: &str, text: &str) {
        self.0
            .world_mut()
            .resource_mut::<AssetFiles>()
            .add(name.into(), Ok(text.as_bytes().into()));
        self.frame(Duration::ZERO);
    }

    /// Starts a round with a pace, as somebody who needs no time to look.
    fn set_off(&mut self) {
        self.0.world_mut().remove_resource::<Newcomer>();
        self.tap(&[KeyCode::Enter]);
    }

    fn tasks(&mut self) -> Mut<'_, Tasks> {
        self.0.world_mut().resource_mut()
    }

    /// Takes the waiting jobs that `is_due` picks.
    fn jobs(&mut self, is_due: fn(&PuzzleTask) -> bool) -> Vec<Job> {
        let cancelled =
            |order: &Order| if let Order::Cancel(ticket) = order { Some(*ticket) } else { None };
        let cancelled = Vec::from_iter(self.tasks().orders.iter().filter_map(cancelled));
        self.0.world_mut().get_resource_or_init::<Cancelled>().0.extend(cancelled);
        let mut tasks = self.tasks();
        tasks.orders.retain(|order| matches!(order, Order::Start(_)));
        let is_due =
            |order: &mut Order| matches!(order, Order::Start(job) if is_due(&task_of(job)));
        let job_of = |order| if let Order::Start(job) = order { Some(job) } else { None };
        tasks.orders.extract_if(.., is_due).filter_map(job_of).collect()
    }

    fn do_tasks(&mut self, is_due: fn(&PuzzleTask) -> bool) {
        let jobs = self.jobs(is_due);
        jobs.iter().for_each(|job| self.tasks().deliver(job.ticket, work(job, 1 << 28)));
        if !jobs.is_empty() {
            self.frame(Duration::ZERO);
        }
    }

    fn think(&mut self) {
        self.do_tasks(|task| matches!(task, PuzzleTask::Hint(_)));
    }

    /// Picks the page's choice called `label`.
    #[track_caller]
    fn choose(&mut self, label: &str) {
        let choices = &self.page().choices;
        let index = choices
            .iter()
            .position(|choice| choice.label.to_string().contains(label))
            .expect(label);
        self.0
            .world_mut()
            .resource_mut::<Intents>()
            .extend([Intent::Point(index), Intent::Confirm]);
        self.frame(Duration::ZERO);
    }

    /// Whether `screen` is in front.
    fn is_on(&self, screen: impl Into<Screen>) -> bool {
        self.screen() == screen.into()
    }

    #[track_caller]
    fn assert_on(&self, screen: impl Into<Screen>) {
        assert_eq!(self.screen(), screen.into());
    }

    fn page(&self) -> &Page {
        self.0.world().resource()
    }

    /// The label and the value of each of the page's choices.
    fn choices(&self) -> Vec<String> {
        let words = |it: &Choice| format!("{} {}", it.label, it.value.clone().unwrap_or_default());
        self.page().choices.iter().map(|choice| words(choice).trim().to_owned()).collect()
    }

    fn facts(&self) -> String {
        Vec::from_iter(self.page().facts.iter().map(|it| format!("{} {}", it.0, it.1))).join(", ")
    }

    fn find_par(&mut self) {
        self.frame(Duration::ZERO);
        self.do_tasks(|task| matches!(task, PuzzleTask::FindPar(_)));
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
        self.tap(&Vec::from_iter(moves::read(moves).unwrap().into_iter().map(arrow)));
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
        Vec::from_iter(self.0.world().resource::<Notices>().shown().map(ToString::to_string))
            .join(" ")
    }

    /// Maps are dealt between frames. Other tasks wait for the test.
    fn frame(&mut self, length: Duration) {
        self.0.insert_resource(TimeUpdateStrategy::ManualDuration(length));
        self.0.update();
        if !self.0.world().contains_resource::<Stalled>() {
            self.do_tasks(|task| matches!(task, PuzzleTask::Deal(..)));
        }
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

    fn resize(&mut self, size: Vec2) {
        let world = self.0.world_mut();
        world.query::<&mut Window>().single_mut(world).unwrap().resolution.set(size.x, size.y);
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
