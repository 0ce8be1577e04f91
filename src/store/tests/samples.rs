//! `tests/formats/` holds what released versions wrote. Add to it, and never change what is there.

use std::{fs, path::PathBuf};

use super::*;
use crate::round::{Skill, Speed};

fn sample(name: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/formats").join(name)
}

fn assert_whole(store: &Store) {
    let chosen = store.preferences();
    assert_eq!(
        (chosen.music_volume, chosen.speed, &*chosen.keys["undo"].key),
        (80, Speed::Fast, "b")
    );
    assert_eq!((&*chosen.themes["snake"], &*chosen.modes["dodge"]), ("pixel", "rush"));
    assert_eq!(store.streak(crate::games::MAP_GAME, Day::of_seed(20_261_225).unwrap()), 1);

    let stages = store.collections()[0].stages().unwrap();
    let first = Start::new(STAGE_GAME, &STAGE_GAME.modes[0], 0).with_stage(stages.get(1).unwrap());
    assert_eq!(store.last_place().unwrap().collection, Some(store.collections()[0].id.clone()));
    assert_eq!(store.stage_reached(&first, &stages), Some(2));
    let solved = Solved { moves: 3, pushes: 2, stars: 3, hinted: true };
    assert_eq!(store.solved(&board("#@ $ .#", None)), Some(solved));

    let bombs = find_game("bombs").unwrap();
    let left = store.map_left(bombs, &bombs.modes[2]).unwrap();
    let mut results = vec![left.run().unwrap().status()];
    for listing in Table::all().into_iter().flat_map(|table| store.results(table)) {
        let mut round = store.replay_of(&listing).unwrap().run().unwrap();
        assert_eq!(listing.standing, *round.resource());
        results.push(round.status());
    }
    assert_eq!(
        results,
        Vec::from_iter(fs::read_to_string(sample("1/results.txt")).unwrap().lines())
    );
    assert_eq!(store.news(), [""; 0]);
}

fn assert_later_fields_whole(store: &Store) {
    let chosen = store.preferences();
    assert_eq!(
        (&*chosen.language, chosen.text_size, chosen.speeds["snake"]),
        ("ko", 125, Speed::Fast)
    );

    let stage = |rows: &[&str]| stage(&rows.join("|"), "").start;
    let first = stage(&[" #######", "##     ##", "# @ $ . #", "##     ##", " #######"]);
    let shown =
        stage(&[" #######", "##     ##", "#   @$  #", "# .     #", "##     ##", " #######"]);
    for (start, figures) in [(first, (3, 3)), (shown, (8, 0))] {
        let (solved, recording) = store.solutions(&start).remove(0);
        assert_eq!(
            ((solved.moves, solved.stars), recording.run().unwrap().outcome()),
            (figures, Outcome::Won)
        );
    }
    let third = stage(&[" #####", "##   ##", "# @$  #", "#     ###", "###    .#", "  #######"]);
    let mut lengths =
        Vec::from_iter(store.positions(&third).iter().map(|it| it.log.actions().count()));
    lengths.sort();
    assert_eq!(lengths, [2, 4]);

    let bombs = find_game("bombs").unwrap();
    let mut seeds =
        Vec::from_iter(store.maps_begun(bombs, &bombs.modes[1]).iter().map(|it| it.start.seed));
    seeds.sort();
    assert_eq!(seeds, [7, 100_150_903]);
    let records = Table::all().into_iter().flat_map(|table| store.results(table));
    let outcomes = records.map(|it| store.replay_of(&it).unwrap().run().unwrap().outcome());
    assert_eq!(Vec::from_iter(outcomes), [Outcome::Won, Outcome::Lost, Outcome::Unfinished]);
    assert_eq!(store.news(), [""; 0]);
}

fn copy_of(data: &str) -> tempfile::TempDir {
    let (folder, mut inside) = (tempdir().unwrap(), vec![PathBuf::new()]);
    // A copy, because a store that could not read a sample would rename it.
    while let Some(path) = inside.pop() {
        let (from, to) = (sample(data).join(&path), folder.path().join(&path));
        match from.read_dir() {
            Ok(entries) => {
                fs::create_dir_all(to).unwrap();
                inside.extend(entries.map(|entry| path.join(entry.unwrap().file_name())));
            }
            Err(_) => drop(fs::copy(from, to).unwrap()),
        }
    }
    folder
}

#[test]
fn a_data_folder_of_format_1_opens_whole() {
    assert_whole(&store_in(&copy_of("1/data")));
}

#[test]
fn the_optional_fields_of_format_1_open_whole_from_a_folder_and_a_backup() {
    assert_later_fields_whole(&store_in(&copy_of("1-solutions/data")));
    let store = Store::default();
    import(&store, &fs::read_to_string(sample("1-solutions/backup.json")).unwrap()).unwrap();
    assert_later_fields_whole(&store);
}

#[test]
fn dropped_art_opens_whole_from_a_backup() {
    let store = Store::default();
    import(&store, &fs::read_to_string(sample("1-art/backup.json")).unwrap()).unwrap();
    let [art] = &store.dropped_art()[..] else { panic!() };
    assert_eq!([&art.theme, &art.game, &art.name], ["glyph", "snake", "food"]);
    assert_eq!(art.png().unwrap(), fs::read(sample("1-art/food.png")).unwrap());
}

#[test]
fn a_backup_of_format_1_opens_whole() {
    let store = Store::default();
    import(&store, &fs::read_to_string(sample("1/backup.json")).unwrap()).unwrap();
    assert_whole(&store);
}

#[test]
fn a_link_of_format_1_gives_its_result() {
    let Ok(Incoming::Replay(recording)) = Incoming::open(&sample("1/link.txt")) else { panic!() };
    let results = fs::read_to_string(sample("1/results.txt")).unwrap();
    assert!(results.lines().any(|line| line == recording.run().unwrap().status()));
}

#[test]
fn matches_wins_and_the_days_of_daily_runs_open_whole_from_a_backup() {
    let store = Store::default();
    import(&store, &fs::read_to_string(sample("1-contests/backup.json")).unwrap()).unwrap();
    let [snake, dodge] = ["snake", "dodge"].map(|id| find_game(id).unwrap());
    assert_eq!((store.wins(snake), store.preferences().skill), ([1, 0, 0], Skill::Hard));
    assert_eq!(
        [snake, dodge].map(|it| store.streak(it, Day::of_seed(20_261_229).unwrap())),
        [0, 1]
    );
    let records = Table::all().into_iter().flat_map(|table| store.results(table));
    let results =
        Vec::from_iter(records.map(|it| store.replay_of(&it).unwrap().run().unwrap().status()));
    assert_eq!(
        results,
        Vec::from_iter(fs::read_to_string(sample("1-contests/results.txt")).unwrap().lines())
    );
}

#[test]
fn own_levels_bookmarks_and_a_levels_link_open_whole() {
    let store = Store::default();
    import(&store, &fs::read_to_string(sample("1-workshop/backup.json")).unwrap()).unwrap();
    let [level] = &store.own_levels()[..] else { panic!() };
    assert_eq!([&level.title, &level.author], ["창고", "Zoë"]);
    assert_eq!(level.board.rows(), ["#######", "#@$  .#", "#######"]);

    let Ok(Incoming::Replay(link)) = Incoming::open(&sample("1-workshop/link.txt")) else {
        panic!()
    };
    assert_eq!(link.start.stage.as_ref().unwrap().author.as_deref(), Some("Zoë"));
    let [bookmark] = &store.bookmarks(&link.start)[..] else { panic!() };
    assert_eq!(bookmark.log.entries.len(), 2);
}

#[test]
fn runs_of_the_quest_and_of_each_twist_of_the_tour_replay_as_they_were_played() {
    let lines = |name| fs::read_to_string(sample(name)).unwrap();
    let status = |link| Recording::from_link(link).unwrap().unwrap().run().unwrap().status();
    assert_eq!(
        Vec::from_iter(lines("1-journeys/links.txt").lines().map(status)),
        Vec::from_iter(lines("1-journeys/results.txt").lines())
    );
}

#[test]
fn the_records_and_stars_of_journeys_open_whole_from_a_backup() {
    let store = Store::default();
    import(&store, &fs::read_to_string(sample("1-journeys/backup.json")).unwrap()).unwrap();
    let records = Table::all().into_iter().flat_map(|table| store.results(table));
    let results = Vec::from_iter(records.map(|record| {
        let start = store.replay_of(&record).unwrap().start;
        let stars = store.stars(start.mode.journey, start.board.as_ref().unwrap());
        (start.mode.id, record.standing.score.to_string(), stars)
    }));
    assert_eq!(results, [("quest", "0.52".into(), Some(3)), ("tour", "2.04".into(), None)]);
}

#[test]
fn what_a_tab_has_displaced_is_merged_and_then_dropped() {
    let storage = Flaky::default();
    storage.write("displaced/1", &fs::read_to_string(sample("1/backup.json")).unwrap()).unwrap();
    let store = Store::on(storage.clone());
    store.merge_displaced();
    assert_whole(&store);
    assert_eq!(storage.keys("displaced").unwrap(), [""; 0]);
}
