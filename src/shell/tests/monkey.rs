//! A seeded monkey at the controls.

use std::{
    collections::HashSet,
    sync::atomic::{AtomicU64, Ordering},
};

use bevy::{
    ecs::{resource::IsResource, system::SystemIdMarker},
    prelude::KeyCode::*,
};

use super::*;
use crate::{
    dice::Dice,
    grid::Cell,
    puzzle::{Puzzle, generator::furnishing, task::Reply},
    shell::input::{FromPad, PadButton, PadInput, Stroke},
    store::Preferences,
};

const KEYS: &[KeyCode] = &[
    ArrowUp, ArrowDown, ArrowLeft, ArrowRight, ArrowUp, ArrowDown, ArrowLeft, ArrowRight, KeyW,
    KeyA, KeyS, KeyD, Enter, Enter, Enter, Space, Escape, KeyZ, KeyR, KeyU, KeyY, KeyH, KeyL, KeyP,
    KeyT, KeyM, KeyC, KeyV, KeyX, Home, Backspace, F1, F11, PageUp, PageDown, KeyI, Numpad8, KeyG,
    KeyE,
];
const BUTTONS: &[PadButton] = {
    use PadButton::*;
    &[South, East, West, North, LeftBumper, RightBumper, Select, Start, Up, Down, Left, Right]
};
const FILES: &[&str] = &[
    "#@$.#\n\n#$.#\n\n#. $@#",
    "#@*#",
    "#@ $ .#",
    "nonsense",
    "{\"",
    "ga1.4.AAAA",
    "rR",
    "Set\n\nNotes\n\nOne\n#####\n#@$.#\n#####",
];

/// Does one random thing. Real maps would take most of the time, so all are small ones.
fn act(arcade: &mut Arcade, dice: &mut Dice) {
    let small = |dice: &mut Dice| dice.below(8) as usize;
    match dice.below(100) {
        0..72 => arcade.queue_taps(&[dice.pick(KEYS).unwrap()]),
        72..80 => {
            let (pad, button) = (small(dice) % 2, dice.pick(BUTTONS).unwrap());
            arcade.0.world_mut().write_message_batch(
                [true, false].map(|it| FromPad(pad, PadInput::Button(button, it))),
            );
        }
        80..90 => {
            let cell = Cell::new(small(dice) as i32 - 1, small(dice) as i32 - 1);
            let intents = [
                Intent::Touch(cell),
                Intent::Point(small(dice)),
                Intent::Digit(small(dice)),
                Intent::Saved,
                Intent::Search,
                Intent::Toolbox,
                Intent::Tool(small(dice)),
                Intent::Seek(dice.below(1001)),
                Intent::Stroke(
                    dice.pick(&[
                        Stroke::Begin(cell),
                        Stroke::To(cell),
                        Stroke::End,
                        Stroke::Cancel,
                    ])
                    .unwrap(),
                ),
            ];
            arcade.0.world_mut().resource_mut::<Intents>().extend(dice.pick(&intents));
        }
        90..92 => arcade.send(WindowEvent::WindowFocused(WindowFocused {
            window: Entity::PLACEHOLDER,
            focused: false,
        })),
        92..94 => arcade.resize(Vec2::from([(); 2].map(|()| 1.0 + dice.below(1400) as f32))),
        94 if dice.one_in(4) => {
            let copied = arcade.0.world_mut().resource_mut::<Clipboard>().0.drain(..).next_back();
            let text = copied
                .filter(|it| it.starts_with("ga1."))
                .unwrap_or(dice.pick(FILES).unwrap().into());
            arcade.0.world_mut().trigger(Opened(Incoming::read("file", text.as_bytes())));
            arcade.0.world_mut().flush();
            // The last choice of the toolbox is there only for a file with notes.
            if text.contains("Notes") {
                let way = [Intent::Pause, Intent::Toolbox, Intent::Point(6), Intent::Confirm];
                arcade.0.world_mut().resource_mut::<Intents>().extend(way);
            }
        }
        94 if dice.one_in(500) => {
            let backup = Incoming::read("backup", arcade.store().export().as_bytes());
            arcade.0.world_mut().trigger(Opened(backup));
            arcade.0.world_mut().flush();
        }
        _ => answer_tasks(arcade),
    }
    let ms =
        dice.pick(&[0, 0, 16, 16, 100, 250, 250]).unwrap() + 2000 * u64::from(dice.one_in(200));
    arcade.0.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(ms)));
    arcade.0.update();
}

fn answer_tasks(arcade: &mut Arcade) {
    for job in arcade.jobs(|_| true).into_iter().rev().take(3) {
        let news = match task_of(&job) {
            PuzzleTask::Deal(_, seed) => {
                let map = Reply::Map(Puzzle::deal(Tier::Easy, seed));
                News::Reply(serde_json::to_string(&map).unwrap())
            }
            PuzzleTask::Fill(draft, _, seed) => {
                let filled = Reply::Furnished(furnishing::fill(&draft, Tier::Easy, seed, &|| true));
                News::Reply(serde_json::to_string(&filled).unwrap())
            }
            PuzzleTask::Rate(_) | PuzzleTask::Harden(..) => News::Failed,
            _ => work(&job, 1 << 22),
        };
        arcade.tasks().deliver(job.ticket, news);
    }
}

fn find_the_way_out(arcade: &mut Arcade) {
    for _ in 0..8 {
        match arcade.screen() {
            Screen::Activity(Activity::Menu) => return,
            Screen::Overlay(Overlay::Paused | Overlay::EditorMenu) => arcade.choose("Leave"),
            _ => arcade.tap(&[Escape]),
        }
    }
    panic!("no way out of {:?}: {}", arcade.screen(), arcade.status());
}

/// Resources and cached systems are entities too, and come with their first use.
fn things(arcade: &mut Arcade) -> usize {
    let world = arcade.0.world_mut();
    world.query_filtered::<(), (Without<IsResource>, Without<SystemIdMarker>)>().iter(world).count()
}

/// Its seeds and its clock are made up too, so that a run can be repeated.
fn let_loose(seed: u64, actions: u32) -> (Arcade, HashSet<Screen>) {
    let now = AtomicU64::new(1_800_000_000_000);
    let store = Store::default().with_clock(move || now.fetch_add(1000, Ordering::Relaxed));
    let mut arcade = Arcade::launch(Launch { store, seed: Some(seed), ..default() });
    let mut dice = Dice::new(seed);
    let (things_at_first, mut screens) = (things(&mut arcade), HashSet::new());
    let mut laps = 0;
    for number in 1..=actions {
        act(&mut arcade, &mut dice);
        screens.insert(arcade.screen());
        if dice.one_in(150) || number == actions {
            find_the_way_out(&mut arcade);
            assert_eq!(things(&mut arcade), things_at_first, "seed {seed}, action {number}");
            // A monkey that has scrambled its keys finds fewer screens.
            arcade.0.world_mut().resource_mut::<Preferences>().keys.clear();
            // It starts again behind each choice of the menu in turn, and each choice behind that.
            for choice in [laps % 11, laps / 11 % 12] {
                let mut intents = arcade.0.world_mut().resource_mut::<Intents>();
                intents.extend([Intent::Point(choice), Intent::Confirm]);
                arcade.0.update();
                screens.insert(arcade.screen());
            }
            laps += 1;
        }
        if number % 250_000 == 0 {
            let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
            let resident =
                status.lines().find(|line| line.starts_with("VmRSS")).unwrap_or_default();
            println!(
                "{number} actions, {} bytes of saves, {resident}",
                arcade.store().export().len()
            );
        }
    }
    (arcade, screens)
}

#[test]
fn a_monkey_breaks_nothing_and_always_finds_the_way_out() {
    let (_, screens) = let_loose(1, 30_000);
    assert_eq!(screens.len(), SCREENS, "it has not seen every screen: {screens:?}");
}

#[test]
fn a_monkey_with_the_same_seed_plays_the_same_rounds() {
    let [first, second, other] = [3, 3, 4].map(|seed| let_loose(seed, 1_500).0.store().export());
    assert!(first.contains("records/"), "it has finished no round");
    assert!(first == second && first != other);
}

#[test]
#[ignore = "a long sweep: scripts/sweep runs it"]
fn a_monkey_does_a_million_things() {
    let_loose(2, 1_000_000);
}
