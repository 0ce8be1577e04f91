//! Feeds libFuzzer's inputs to the reader that `READER` names. `scripts/fuzz` runs it.

#![no_main]

use std::{io, sync::LazyLock};

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use glyph_arcade::internals::{
    Stages,
    codec::Recording,
    games,
    puzzle::{Level, draft::Draft, formats, moves},
    round::{ActionLog, Start},
    store::{Incoming, Storage, Store, Table},
};

static READER: LazyLock<fn(&[u8])> =
    LazyLock::new(|| match std::env::var("READER").unwrap_or_default().as_str() {
        "levels" => levels,
        "moves" => |bytes| drop(moves::read(&String::from_utf8_lossy(bytes))),
        "pastes" => pastes,
        "links" => links,
        "saves" => saves,
        "patterns" => patterns,
        "quest" => |bytes| journey("snake", "quest", bytes),
        "tour" => |bytes| journey("dodge", "tour", bytes),
        other => panic!("there is no reader `{other}`"),
    });

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| READER(bytes));

/// Whatever board is read must also survive being saved.
fn levels(bytes: &[u8]) {
    for entry in formats::read(bytes).iter().flatten().take(4) {
        entry.par();
        if let Ok(level) = &entry.level {
            let saved: Level = serde_json::from_value(serde_json::json!(level)).unwrap();
            assert_eq!(&saved, level);
        }
    }
}

/// What the editor and an open level make of pasted text.
fn pastes(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    moves::read_pasted(&text);
    formats::read_with_preface(bytes).ok();
    if let Some(draft) = Draft::read(&text) {
        assert_eq!(Draft::try_from(draft.rows()).ok().map(|it| it.rows()), Some(draft.rows()));
        draft.dead_cells();
        draft.tidy_level().ok();
    }
}

/// A mutated code never passes its checksum, so the input is also packed into a sound one.
fn links(bytes: &[u8]) {
    let packed =
        BASE64_URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(bytes, 1));
    for text in [String::from_utf8_lossy(bytes).into(), format!("ga1.{}.{packed}", packed.len())] {
        if let Some(Ok(recording)) = Recording::from_link(&text) {
            run(&recording);
            let again = Recording::from_link(&recording.link("").unwrap()).unwrap().unwrap();
            assert_eq!(again.log, recording.log);
        }
    }
}

/// A long one would be sound, but too slow to learn from.
fn run(recording: &Recording) {
    if recording.log.ticks < 2_000 {
        recording.run().map(|mut round| round.status()).ok();
    }
}

/// Storage in which every document is the input.
struct Everywhere(Vec<u8>);

impl Storage for Everywhere {
    fn read(&self, _: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(Some(self.0.clone()))
    }
    fn write(&self, _: &str, _: &str) -> io::Result<()> {
        Err(io::ErrorKind::StorageFull.into())
    }
    fn remove(&self, _: &str) -> io::Result<()> {
        Ok(())
    }
    fn keys(&self, folder: &str) -> io::Result<Vec<String>> {
        Ok(vec![format!("{folder}/one")])
    }
    fn set_aside(&self, _: &str) -> io::Result<()> {
        Ok(())
    }
}

fn saves(bytes: &[u8]) {
    let store = Store::on(Everywhere(bytes.to_vec()));
    let stages = Stages::read("one.sok", b"#@$.#").unwrap();
    let (game, stage) = (games::STAGE_GAME, stages.get(1).unwrap());
    store.solved(&stage.1);
    let start = Start::new(game, &game.modes[0], 0).with_stage(stage);
    store.keep_choices(&Default::default(), &store.preferences());
    store.stage_reached(&start, &stages);
    store.positions(&start).iter().for_each(run);
    store.solutions(&start).iter().for_each(|solution| run(&solution.1));
    store.with_target(&start);
    store
        .results(Table::of(&start))
        .iter()
        .flat_map(|it| store.replay_of(it))
        .for_each(|it| run(&it));
    store.collections().iter().for_each(|collection| drop(collection.stages()));
    if let Ok(Incoming::Backup(backup)) = Incoming::read("backup", bytes) {
        Store::default().import(&backup).ok();
    }
}

fn patterns(bytes: &[u8]) {
    let dodge = games::find_game("dodge").unwrap();
    let rush = games::find_mode(dodge, "rush").unwrap();
    if (rush.data.unwrap().tidy)(bytes).is_ok() {
        let data = [String::from_utf8_lossy(bytes).into_owned()].into();
        let start = Start { data, ..Start::new(dodge, rush, bytes.len() as u64) };
        run(&Recording { start, log: ActionLog { entries: Vec::new(), ticks: 200 } });
    }
}

fn journey(game: &str, mode: &str, bytes: &[u8]) {
    let game = games::find_game(game).unwrap();
    let mode = games::find_mode(game, mode).unwrap();
    let journey = mode.journey.unwrap();
    let Ok(file) = journey.read(bytes) else { return };
    assert_eq!(journey.read(file.board.as_bytes()).unwrap().board, file.board);
    (journey.thumbnail)(&file.board);
    let log = file.route.clone().unwrap_or(ActionLog { entries: Vec::new(), ticks: 200 });
    let stage = Stages::of_journey(journey, vec![file]).get(1).unwrap();
    run(&Recording { start: Start::new(game, mode, 7).with_stage(stage), log });
}
