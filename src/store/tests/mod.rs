mod faults;
mod flaky;
mod links;
mod samples;
mod solutions;

use std::thread;

use tempfile::{TempDir, tempdir};

pub use flaky::{Fault, Flaky};

use super::*;
use crate::{
    Action,
    calendar::Day,
    codec::{Recording, format},
    games::{STAGE_GAME, find_game},
    puzzle::{formats::level, moves},
    request::Request,
    round::{ActionLog, Board, LogEntry, Outcome, Seat, Standing, Start},
    stages::Stages,
};

impl Store {
    pub fn export(&self) -> String {
        self.back_up().0
    }
}

fn board(rows: &str, par: Option<u32>) -> Board {
    Board { text: level(rows).text().into(), par }
}

fn store_in(folder: &TempDir) -> Store {
    Store::on_disk(Some(folder.path().into()))
}

fn start(game: &str, mode: &str, seed: u64) -> Start {
    let request = Request {
        mode: Some(mode.into()),
        seed: Some(seed),
        ..Request::new(find_game(game).unwrap())
    };
    request.start_now(Stages::built_in_journey).unwrap()
}

fn stage(rows: &str, keys: &str) -> Recording {
    let stage = Stages::single("Test", None, &level(rows).text()).get(1).unwrap();
    let mut log = ActionLog::default();
    moves::read(keys).unwrap().into_iter().for_each(|it| log.note(Seat::FIRST, Action::Move(it)));
    let start = Start::new(STAGE_GAME, &STAGE_GAME.modes[0], 0).with_stage(stage);
    Recording { start, log }
}

/// A corridor that takes `pushes` to solve, and so scores three times that.
fn corridor(pushes: usize) -> Recording {
    let mut recording = stage(&format!("#@${}.#", " ".repeat(pushes - 1)), &"r".repeat(pushes));
    recording.start.board.as_mut().unwrap().par = Some(pushes as u32);
    recording
}

fn hinted(mut recording: Recording) -> Recording {
    recording.log.entries.insert(0, LogEntry { tick: 0, seat: Seat::FIRST, action: Action::Hint });
    recording
}

fn keep(store: &Store, recording: Recording) -> Option<usize> {
    let standing = recording.run().unwrap().resource::<Standing>().clone();
    store.keep_result(recording, standing, Outcome::Won, 0)
}

fn scores(store: &Store) -> String {
    let results = store.results(Table::of(&corridor(1).start));
    let word = |it: &Listing| format!("{}{}", it.standing.score, if it.hinted { "h" } else { "" });
    Vec::from_iter(results.iter().map(word)).join(" ")
}

#[test]
fn ten_results_are_kept_and_those_with_hints_displace_none() {
    let store = Store::default();
    assert_eq!(keep(&store, hinted(corridor(30))), Some(0));
    (2..=10).for_each(|pushes| assert_eq!(keep(&store, corridor(pushes)), Some(0)));
    assert_eq!(scores(&store), "30 27 24 21 18 15 12 9 6 90h");
    assert_eq!((keep(&store, corridor(1)), keep(&store, hinted(corridor(40)))), (Some(9), None));
    keep(&store, corridor(11));
    assert_eq!(scores(&store), "33 30 27 24 21 18 15 12 9 6");
    assert_eq!(store.export().matches("records/").count(), 10);
}

#[test]
fn a_board_takes_one_place_with_its_best_result() {
    let store = Store::default();
    let places = ["rlrRR", "rlrlrRR", "rRR"].map(|keys| keep(&store, stage("#@ $ .#", keys)));
    assert_eq!(places, [Some(0), None, Some(0)]);
    assert_eq!(scores(&store), "1");
}

#[test]
fn without_a_par_more_pushes_score_no_more() {
    let store = Store::default();
    let board = "#########|#       #|# @$ .  #|#########";
    assert_eq!(keep(&store, stage(board, "RR")), Some(0));
    assert_eq!(keep(&store, stage(board, "urrdLulldRRR")), None);
}

#[test]
fn a_streak_lasts_until_a_day_has_ended_unsolved() {
    let (store, day) = (Store::default(), |seed| Day::of_seed(seed).unwrap());
    [20_261_229, 20_261_231, 20_270_101]
        .into_iter()
        .for_each(|it| store.keep_day(crate::games::MAP_GAME, day(it)));
    assert_eq!(
        [20_270_101, 20_270_102, 20_270_103]
            .map(|it| store.streak(crate::games::MAP_GAME, day(it))),
        [2, 2, 0]
    );
}

#[test]
fn two_windows_at_once_lose_nothing_of_each_other() {
    let (folder, rows) = (tempdir().unwrap(), "#@ $ .#");
    thread::scope(|scope| {
        for window in 0..2 {
            let store = store_in(&folder);
            scope.spawn(move || {
                let mut chosen = Preferences::default();
                chosen.themes.insert(format!("game{window}"), "pixel".into());
                store.keep_choices(&Preferences::default(), &chosen);
                for turn in 0..20 {
                    keep(&store, corridor(1 + window + 2 * turn));
                    store.keep_solution(&stage(rows, &("rl".repeat(19 + window - turn) + "rRR")));
                    store.keep_position(stage(rows, &["l", "u"][window].repeat(1 + turn)));
                }
                assert_eq!(store.news(), [""; 0]);
            });
        }
    });
    let store = store_in(&folder);
    assert_eq!(scores(&store), "120 117 114 111 108 105 102 99 96 93");
    assert_eq!(store.solved(&board(rows, None)).map(|it| it.moves), Some(3));
    assert_eq!(store.positions(&stage(rows, "").start).len(), 2);
    assert_eq!(store.preferences().themes.len(), 2);
}

fn import(store: &Store, text: &str) -> Result<String, String> {
    let report = store.import(&Backup::read(text.as_bytes()).unwrap());
    report.map(|it| it.to_string()).map_err(|it| it.to_string())
}

#[test]
fn an_import_merges_and_keeps_whatever_is_better() {
    let (here, there) = (Store::default(), Store::default());
    for (store, pushes, keys) in [(&here, 3, "r"), (&there, 4, "rR")] {
        keep(store, corridor(pushes));
        store.keep_position(stage("#@ $ .#", keys));
    }
    (0..2).for_each(|_| assert!(import(&here, &there.export()).is_ok()));
    assert_eq!(scores(&here), "12 9");
    assert_eq!(positions(&here), [2]);
}

/// How many actions each position of one board has.
fn positions(store: &Store) -> Vec<usize> {
    store.positions(&stage("#@ $ .#", "").start).iter().map(|it| it.log.entries.len()).collect()
}

#[test]
fn an_old_backup_replaces_no_progress_whatever_the_clock_says() {
    let stages = Stages::read("three.sok", b"#@ $ .#\n\n#@$.#\n\n#.$@#").unwrap();
    let reach = |store: &Store, number, keys| {
        store.keep_place(&corridor(1).start.with_stage(stages.get(number).unwrap()), &stages);
        store.keep_position(stage("#@ $ .#", keys));
    };
    let (old, new) = (Store::default().with_clock(|| 9_000), Store::default().with_clock(|| 5));
    reach(&old, 2, "rl");
    reach(&new, 3, "rRl");
    assert_eq!(
        import(&new, &old.export()),
        Ok("Imported 3 saves. Your own results and positions are kept too".into())
    );
    assert_eq!(
        (new.stage_reached(&corridor(1).start, &stages), positions(&new)),
        (Some(3), vec![3, 2])
    );
    import(&old, &new.export()).unwrap();
    assert_eq!(
        (old.stage_reached(&corridor(1).start, &stages), positions(&old)),
        (Some(3), vec![2, 3])
    );
}

#[test]
fn pastes_are_named_by_their_titles_and_no_two_collections_alike() {
    let store = Store::default();
    for text in ["One\n#@$.#", "#@ $.#", "#@  $.#", "#@ $.#"] {
        let Ok(Incoming::Levels(stages)) = Incoming::pasted(text.as_bytes(), &Default::default())
        else {
            panic!()
        };
        store.keep_collection(&stages);
    }
    let mut names = Vec::from_iter(store.collections().into_iter().map(|it| it.name));
    names.sort();
    assert_eq!(names, ["Pasted", "Pasted (2)", "Pasted: One"]);
}

#[test]
fn imported_keys_replace_all_of_those_here() {
    let [here, there] = ["hint", "undo"].map(|command| {
        let (store, key) = (Store::default(), Binding { key: "b".into(), label: "B".into() });
        let chosen = Preferences { keys: [(command.into(), key)].into(), ..Default::default() };
        store.keep_choices(&Preferences::default(), &chosen);
        store
    });
    import(&here, &there.export()).unwrap();
    assert_eq!(here.preferences(), there.preferences());
}

#[test]
fn an_import_believes_no_score_and_writes_nowhere_else() {
    let (folder, there) = (tempdir().unwrap(), Store::default());
    keep(&there, corridor(2));
    there.keep_day(crate::games::MAP_GAME, Day::at(0));
    let forged = there.export().replace(":6000", ":999000").replace("days/1", "days/../../1");
    assert!(forged.contains("999000"));
    let here = Store::on_disk(Some(folder.path().join("data")));
    assert!(import(&here, &forged).unwrap_err().starts_with("Imported 1 of 2 saves."));
    assert_eq!((scores(&here), folder.path().read_dir().unwrap().count()), ("6".to_owned(), 1));
}
