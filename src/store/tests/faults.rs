use std::{
    env, fs,
    io::{BufRead, BufReader},
    process::{Command, Stdio},
    time::Duration,
};

use super::*;
use crate::dice::Dice;

const BOARD: &str = "#@ $ .#";

fn only_file(folder: &TempDir, kind: &str) -> std::path::PathBuf {
    folder.path().join(kind).read_dir().unwrap().next().unwrap().unwrap().path()
}

fn moves_saved(store: &Store) -> Option<usize> {
    store.position(&stage(BOARD, "").start).map(|saved| saved.log.entries.len())
}

#[test]
fn a_damaged_save_is_set_aside_and_the_rest_still_loads() {
    let folder = tempdir().unwrap();
    keep(&store_in(&folder), corridor(2));
    store_in(&folder).keep_position(stage(BOARD, "rR"));
    let path = only_file(&folder, "positions");
    let sound = fs::read_to_string(&path).unwrap();
    let (altered, no_rows) =
        (sound.replace("\"rr\"", "\"rl\""), sound.replace(&format!("{BOARD:?}"), ""));
    let damaged = [&sound[..40], "", "[]", "\0\u{fffd}", &altered, &no_rows];
    for (number, text) in (1..).zip(damaged) {
        fs::write(&path, text).unwrap();
        let store = store_in(&folder);
        store.keep_position(stage(BOARD, "r"));
        assert_eq!((moves_saved(&store), &*scores(&store)), (Some(1), "6"));
        assert_eq!(
            fs::read_to_string(path.with_extension(format!("json.damaged-{number}"))).unwrap(),
            text
        );
        assert!(
            matches!(&store.news()[..], [news] if news.to_string().starts_with("The save of an unfinished board in Bamboo Poop cannot be used, and is set aside"))
        );
    }
}

#[test]
fn what_a_newer_version_saved_is_left_untouched_and_still_exported() {
    for field in ["format", "rules"] {
        let folder = tempdir().unwrap();
        store_in(&folder).keep_position(stage(BOARD, "rR"));
        let (path, later) = (only_file(&folder, "positions"), format!("\"{field}\":9"));
        let newer = fs::read_to_string(&path).unwrap().replace(&format!("\"{field}\":"), &later);
        fs::write(&path, &newer).unwrap();
        let store = store_in(&folder);
        assert_eq!(moves_saved(&store), None);
        ["r", "rl"].into_iter().for_each(|keys| store.keep_position(stage(BOARD, keys)));
        assert_eq!(moves_saved(&store), Some(2));
        assert!(store.export().contains(&later));
        store.forget_position(&stage(BOARD, "rl"));
        assert_eq!(fs::read_to_string(&path).unwrap(), newer);
        assert!(matches!(&store.news()[..], [news] if news.to_string().contains("newer version")));
    }
}

#[test]
fn an_export_takes_what_the_game_can_read_and_tells_of_the_rest() {
    let folder = tempdir().unwrap();
    store_in(&folder).keep_position(stage(BOARD, "rR"));
    fs::write(only_file(&folder, "positions"), "{").unwrap();
    fs::write(folder.path().join("settings.json"), "\u{feff}{\"format\":1,\"muted\":true}")
        .unwrap();
    let store = store_in(&folder);
    assert!(store.export().contains("\"muted\":true"));
    assert!(
        matches!(&store.news()[..], [news] if news.to_string().starts_with("The save of an unfinished board in Bamboo Poop cannot be used, and is set aside"))
    );
}

fn flaky() -> (Flaky, Store, Store) {
    let storage = Flaky::default();
    (storage.clone(), Store::on(storage.clone()), Store::on(storage.other_window()))
}

#[test]
fn a_full_disk_is_reported_once_and_costs_no_result_once_it_has_room() {
    let (disk, store, other) = flaky();
    (1..=10).for_each(|pushes| assert!(keep(&store, corridor(pushes)).is_some()));
    let before = other.export();
    disk.set(Fault::Full(0));
    (11..=12).for_each(|pushes| assert_eq!(keep(&store, corridor(pushes)), Some(0)));
    assert!(scores(&store).starts_with("36 33 30"));
    assert!(matches!(&store.news()[..], [news] if news.to_string().contains("cannot save")));
    assert_eq!(other.export(), before);

    disk.set(Fault::None);
    keep(&store, corridor(13));
    assert!(scores(&other).starts_with("39 36 33 30"));
    assert_eq!(other.export().matches("records/").count(), 10);
}

#[test]
fn a_late_save_is_merged_with_what_another_window_has_saved_meanwhile() {
    let (disk, store, other) = flaky();
    disk.set(Fault::Blocked);
    store.keep_position(stage(BOARD, "rl"));
    other.keep_position(stage(BOARD, "rRl"));
    disk.set(Fault::None);
    drop(store);
    assert_eq!(positions(&other), [2, 3]);
}

#[test]
fn a_save_after_a_failed_reading_does_not_replace_what_was_there() {
    let (disk, store, other) = flaky();
    other.keep_position(stage(BOARD, "rRl"));
    disk.set(Fault::Hiccup);
    store.keep_position(stage(BOARD, "rl"));
    assert_eq!(positions(&other), [2, 3]);
}

#[test]
fn forgetting_a_collection_works_when_the_storage_is_full() {
    let (disk, store, other) = flaky();
    store.keep_collection(&Stages::read("one.sok", b"#@$.#").unwrap());
    disk.set(Fault::Full(0));
    store.keep_position(stage(BOARD, "r"));
    store.forget_collection(&store.collections()[0]);
    assert_eq!((store.collections().len(), other.collections().len()), (0, 0));
}

#[test]
fn with_blocked_storage_neither_an_import_nor_an_export_claims_success() {
    let (disk, store, there) = (Flaky::default(), flaky().1, Store::default());
    keep(&there, corridor(2));
    assert_eq!(store.back_up().1, Ok(0));
    disk.set(Fault::Blocked);
    let store = Store::on(disk);
    assert!(import(&store, &there.export()).unwrap_err().starts_with("Not all of the backup"));
    let (text, contents) = store.back_up();
    assert!(
        text.contains("records/")
            && contents.unwrap_err().to_string().starts_with("some saves cannot be read")
    );
}

/// The test runs a copy of itself that saves one more move for ever, and reports each save.
#[test]
fn killed_200_times_while_saving_the_data_is_the_old_or_the_new() {
    const NAME: &str =
        "store::tests::faults::killed_200_times_while_saving_the_data_is_the_old_or_the_new";
    if let Some(folder) = env::var_os("GLYPH_ARCADE_VICTIM") {
        let store = Store::on_disk(Some(folder.into()));
        for moves in moves_saved(&store).unwrap_or(0) + 1.. {
            store.keep_position(stage(BOARD, &"l".repeat(moves)));
            println!("\nsaved {moves}");
        }
    }
    let (folder, mut dice) = (tempdir().unwrap(), Dice::new(1));
    for _ in 0..200 {
        let mut command = Command::new(env::current_exe().unwrap());
        command.args(["--exact", NAME, "--nocapture"]).env("GLYPH_ARCADE_VICTIM", folder.path());
        let mut victim = command.stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(victim.stdout.take().unwrap()).lines().map_while(Result::ok);
        let mut saves = lines.filter_map(|line| line.strip_prefix("saved ")?.parse::<usize>().ok());
        let first = saves.next().unwrap();
        thread::sleep(Duration::from_micros(dice.below(5_000).into()));
        victim.kill().and_then(|()| victim.wait()).unwrap();
        let (old, store) = (saves.last().unwrap_or(first), store_in(&folder));
        assert!([Some(old), Some(old + 1)].contains(&moves_saved(&store)));
        assert_eq!(store.news(), [""; 0]);
    }
}
