//! Two windows on one store do random things while the storage and the clock fail. Nothing that
//! either has had may ever be out of its reach, nor anything that was saved out of anybody's.

use std::sync::{
    Arc,
    atomic::{AtomicU64, Ordering},
};

use bevy::prelude::KeyCode::*;

use super::*;
use crate::{
    dice::Dice,
    games::sokoban::Effort,
    round::{Outcome, Score, Standing},
    shell::session::{Leave, Open},
    store::Table,
};

/// Each begins with the same board. The second solution of that has more pushes.
const FILES: [&str; 2] =
    ["8#|#6-#|#6-#|#@$--.-#|#6-#|8#", "; Again\n8#|#6-#|#6-#|#@$--.-#|#6-#|8#"];
const SOLUTIONS: [&str; 2] = ["RRR", "RdrUluRRurD"];

#[derive(Clone)]
enum Work {
    Position(Recording),
    Solution(Recording, Effort),
    /// The scores of a table, the best first.
    Records(Table, Vec<Score>),
}

struct Instance {
    arcade: Arcade,
    storage: Flaky,
    /// What it has had, and has not been seen in the storage yet.
    unsaved: Vec<Work>,
}

struct Model {
    dice: Dice,
    storage: Flaky,
    clock: Arc<AtomicU64>,
    backups: Vec<String>,
    saved: Vec<Work>,
    wins: Vec<(Recording, Effort)>,
}

fn scores(store: &Store, table: Table) -> Vec<Score> {
    store.results(table).iter().map(|listing| listing.standing.score).collect()
}

impl Model {
    fn is_in(&self, store: &Store, work: &Work) -> bool {
        match work {
            Work::Position(had) => {
                let board_of = |it: &Recording| it.start.board.clone().map(|board| board.text);
                let mut wins = self
                    .wins
                    .iter()
                    .filter(|it| board_of(&it.0) == board_of(had) && had.log.leads_to(&it.0.log));
                store.positions(&had.start).iter().any(|kept| had.log.leads_to(&kept.log))
                    || wins.any(|(win, effort)| {
                        self.is_in(store, &Work::Solution(win.clone(), *effort))
                    })
            }
            Work::Solution(win, effort) => {
                let kept = store.solutions(&win.start);
                kept.iter().any(|it| it.0.moves <= effort.moves)
                    && kept.iter().any(|it| it.0.pushes <= effort.pushes)
            }
            Work::Records(table, had) => {
                let kept = scores(store, *table);
                kept.len() >= had.len() && kept.iter().zip(had).all(|(kept, had)| kept >= had)
            }
        }
    }

    fn open_window(&self, storage: Flaky) -> Instance {
        let clock = self.clock.clone();
        let store =
            Store::on(storage.clone()).with_clock(move || clock.fetch_add(1, Ordering::Relaxed));
        Instance { arcade: Arcade::with_store(store, None), storage, unsaved: Vec::new() }
    }

    fn act(&mut self, Instance { arcade, storage, .. }: &mut Instance) {
        let (dice, is_playing) = (&mut self.dice, arcade.is_on(Activity::Playing));
        let open = |arcade: &mut Arcade, request| {
            arcade.0.world_mut().trigger(Open(request));
            arcade.0.world_mut().flush();
            arcade.frame(Duration::ZERO);
        };
        match dice.below(20) {
            0..6 if is_playing => (0..3)
                .for_each(|_| arcade.tap(&[dice.pick(&[KeyW, KeyA, KeyS, KeyD, KeyU]).unwrap()])),
            6..8 if is_playing && arcade.recording().start.is_turn_based() => {
                let start = arcade.recording().start;
                arcade.tap(&[Home]);
                arcade.play(&match start.stage {
                    Some(_) => "ud".repeat(dice.below(9) as usize) + dice.pick(&SOLUTIONS).unwrap(),
                    None => solution(Tier::Easy, start.seed),
                });
            }
            8 if is_playing => arcade.tap(&[KeyR]),
            9 => self.backups.push(arcade.store().export()),
            10 if !self.backups.is_empty() => {
                arcade
                    .open("backup", &self.backups[dice.below(self.backups.len() as u32) as usize]);
                if arcade.is_on(Overlay::Saved) {
                    arcade.choose(dice.pick(&["This", "Other"]).unwrap());
                }
            }
            11 => {
                arcade.0.world_mut().trigger(Leave);
                arcade.0.world_mut().flush();
                arcade
                    .store()
                    .collections()
                    .iter()
                    .take(1)
                    .for_each(|it| arcade.store().forget_collection(it));
            }
            12 => self.clock.store(dice.below(4_000).into(), Ordering::Relaxed),
            13 | 14 => storage.set(
                dice.pick(&[
                    Fault::None,
                    Fault::None,
                    Fault::Full(0),
                    Fault::Full(350),
                    Fault::Blocked,
                ])
                .unwrap(),
            ),
            15 => {
                open(arcade, request("dodge"));
                arcade.tap(&[Enter]);
                (0..dice.below(12)).for_each(|_| arcade.frame(Duration::from_millis(250)));
                arcade.tap(&[KeyP]);
            }
            16 => {
                open(arcade, Request { seed: dice.one_in(2).then_some(1), ..mode("bombs", "easy") })
            }
            _ => arcade.open("levels.sok", dice.pick(&FILES).unwrap()),
        }
        (0..2).for_each(|_| arcade.frame(Duration::from_millis(250)));
    }

    /// What the window has on its board now.
    fn work_in(&mut self, Instance { arcade, storage, .. }: &Instance, step: &str) -> Option<Work> {
        let world = arcade.0.world();
        let round = world.contains_resource::<Start>().then(|| arcade.recording())?;
        let (standing, table) = (world.resource::<Standing>(), Table::of(&round.start));
        Some(match (&standing.grade, world.resource::<Outcome>()) {
            (Some(grade), Outcome::Won) => {
                self.wins.push((round.clone(), grade.into()));
                Work::Solution(round, grade.into())
            }
            (Some(_), _) => Work::Position(Some(round).filter(|it| it.log.has_moves())?),
            (None, _) if round.log.ticks == 0 || arcade.is_on(Activity::Playing) => return None,
            (None, _) => {
                let (store, kept) = (arcade.store(), scores(arcade.store(), table));
                // A run that goes on from this one, with the same seed, stands for it.
                let mut runs =
                    store.results(table).into_iter().filter_map(|it| store.replay_of(&it));
                let is_kept =
                    runs.any(|it| it.start.seed == round.start.seed && round.log.leads_to(&it.log));
                let is_outranked = kept.get(9).is_some_and(|&last| last >= standing.score);
                // Blocked storage hides what is in it.
                assert!(
                    is_kept || is_outranked || storage.fault() == Fault::Blocked,
                    "{step}: a run is gone"
                );
                Work::Records(table, kept)
            }
        })
    }

    fn check(&mut self, window: &mut Instance, step: &str) {
        let fresh = Store::on(self.storage.clone());
        let arrived =
            Vec::from_iter(window.unsaved.extract_if(.., |work| self.is_in(&fresh, work)));
        self.saved.extend(arrived);
        assert!(
            self.saved.iter().all(|work| self.is_in(&fresh, work)),
            "{step}: saved work is gone"
        );
        // Blocked storage hides what is in it.
        let is_lost = |work| {
            window.storage.fault() != Fault::Blocked && !self.is_in(window.arcade.store(), work)
        };
        assert!(!window.unsaved.iter().any(is_lost), "{step}: unsaved work is gone");
    }
}

fn run(seed: u64, steps: u32) -> Model {
    let (dice, storage) = (Dice::new(seed), Flaky::default());
    let mut model =
        Model { dice, storage, clock: default(), backups: vec![], saved: vec![], wins: vec![] };
    let mut windows = [(); 2].map(|()| model.open_window(model.storage.other_window()));
    for step in 0..steps {
        let (window, step) =
            (&mut windows[model.dice.below(2) as usize], format!("seed {seed}, step {step}"));
        model.act(window);
        let work = model.work_in(window, &step);
        window.unsaved.extend(work);
        model.check(window, &step);
        if model.dice.one_in(12) {
            window.arcade.0.world_mut().clear_all();
            // Closing on storage that works must save all. On any other, nothing can.
            if window.storage.fault() == Fault::None {
                model.saved.append(&mut window.unsaved);
            }
            *window = model.open_window(window.storage.clone());
            model.check(window, &step);
        }
    }
    model
}

#[test]
fn two_windows_on_failing_storage_lose_nothing() {
    let runs = [1, 2, 3, 4].map(|seed| run(seed, 200));
    assert!(runs.iter().all(|run| run.wins.len() > 2 && run.saved.len() > 40));
}

#[test]
#[ignore = "a long sweep: scripts/sweep runs it"]
fn two_windows_lose_nothing_in_many_runs() {
    (5..100).for_each(|seed| drop(run(seed, 300)));
}
