use bevy::prelude::KeyCode::*;
use tempfile::{TempDir, tempdir};

use super::*;
use crate::{
    calendar::Day,
    store::{Preferences, Table},
};

const TWO_LEVELS: &str = "#@ $ .#\n\n#.  $ @#";

impl Arcade {
    pub(super) fn saving_in(folder: &TempDir, request: Option<Request>) -> Self {
        Self::with_store(Store::on_disk(Some(folder.path().into())), request)
    }

    fn results(&self) -> usize {
        self.store().results(Table::of(self.0.world().resource())).len()
    }
}

#[test]
fn a_map_is_saved_within_a_second_with_its_undo_and_redo() {
    let folder = tempdir().unwrap();
    let mut first =
        Arcade::saving_in(&folder, Some(Request { seed: Some(5), ..mode("bombs", "medium") }));
    first.play("ldd");
    first.tap(&[KeyU]);
    first.wait(990);
    let mut second = Arcade::saving_in(&folder, Some(request("bombs")));
    for key in [KeyY, KeyU, KeyU] {
        assert_eq!((first.scene(), first.status()), (second.scene(), second.status()));
        [&mut first, &mut second].into_iter().for_each(|arcade| arcade.tap(&[key]));
    }
    second.assert_shows("Steps 1");
}

fn easy(seed: Option<u64>) -> Option<Request> {
    Some(Request { seed, ..mode("bombs", "easy") })
}

fn begun(folder: &TempDir, request: Option<Request>, moves: &str) -> Arcade {
    let mut arcade = Arcade::saving_in(folder, request);
    arcade.play(moves);
    arcade.wait(300);
    arcade
}

#[test]
fn a_map_that_was_begun_comes_back_once_another_has_been_won() {
    let folder = tempdir().unwrap();
    let own = begun(&folder, easy(Some(1)), &solution(Tier::Easy, 1)[..2]);
    begun(&folder, easy(Some(2)), &solution(Tier::Easy, 2)).assert_shows("won");
    assert_eq!(Arcade::saving_in(&folder, easy(None)).status(), own.status());
}

#[test]
fn a_replaced_map_is_one_undo_away_even_after_closing_and_never_comes_back_unasked() {
    let folder = tempdir().unwrap();
    let mut first = begun(&folder, easy(Some(1)), &solution(Tier::Easy, 1)[..2]);
    let own = first.status().to_owned();
    for key in [KeyR, KeyR, KeyU, KeyR] {
        first.tap(&[key]);
        assert_eq!(first.status() == own, key == KeyU);
    }
    first.wait(300);
    let mut second = Arcade::saving_in(&folder, easy(None));
    assert_eq!(second.status(), first.status());
    second.tap(&[KeyU]);
    assert_eq!(second.status(), own);
    second.tap(&[KeyR]);
    second.play(&solution(Tier::Easy, second.0.world().resource::<Start>().seed));
    assert_ne!(Arcade::saving_in(&folder, easy(None)).status(), own);
}

#[test]
fn continue_opens_the_daily_map_that_was_left_on_an_earlier_day() {
    let (folder, seed) = (tempdir().unwrap(), 20_200_101);
    let request = Some(Request { seed: Some(seed), ..mode("bombs", "daily") });
    let left = begun(&folder, request, &solution(Tier::Medium, seed)[..2]);
    let mut arcade = Arcade::saving_in(&folder, None);
    arcade.choose("Continue");
    assert_eq!(arcade.status(), left.status());
}

#[test]
fn an_import_brings_its_progress_to_a_device_where_the_games_were_only_opened() {
    let (old, new) = (tempdir().unwrap(), tempdir().unwrap());
    let map = begun(&old, easy(Some(1)), &solution(Tier::Easy, 1)[..2]);
    let stage = begun(&old, Some(Request { level: Some(9), ..request("bamboo") }), "");
    std::thread::sleep(Duration::from_millis(2));
    begun(&new, easy(None), "");
    begun(&new, Some(request("bamboo")), "").open("backup", &stage.store().export());
    assert_eq!(Arcade::saving_in(&new, easy(None)).status(), map.status());
    Arcade::saving_in(&new, Some(request("bamboo"))).assert_shows("Stage 9/60");
}

#[test]
fn a_forgotten_collection_leaves_the_list_and_its_stars_stay() {
    let mut arcade = Arcade::with_levels(TWO_LEVELS);
    arcade.play("rRR");
    arcade.tap(&[Escape]);
    ["Open", "Forget", "mine.sok", "Keep it", "mine.sok", "Forget it"]
        .into_iter()
        .for_each(|label| arcade.choose(label));
    assert_eq!((&*arcade.page().title.to_string(), arcade.page().choices.len()), ("Open", 2));
    assert!(arcade.store().export().contains("solved/"));
    arcade.tap(&[Escape]);
    assert!(!arcade.choices().contains(&"Continue".to_owned()));
}

#[test]
fn closing_the_window_saves_at_once_and_the_menu_offers_continue() {
    let folder = tempdir().unwrap();
    let mut arcade = Arcade::saving_in(&folder, Some(request("bamboo")));
    arcade.play("rRR");
    arcade.tap(&[Enter, ArrowUp]);
    // This is all that Bevy does on its way out.
    arcade.0.world_mut().clear_all();
    let mut arcade = Arcade::saving_in(&folder, None);
    arcade.tap(&[Enter]);
    arcade.assert_shows("Stage 2/60 | Steps 1");
}

#[test]
fn a_stage_that_is_asked_for_opens_at_its_start_with_the_old_position_one_undo_away() {
    let folder = tempdir().unwrap();
    for steps_after_undo in [0, 2] {
        let mut arcade =
            Arcade::saving_in(&folder, Some(Request { level: Some(1), ..request("bamboo") }));
        arcade.assert_shows("Steps 0");
        arcade.tap(&[KeyU]);
        arcade.assert_shows(&format!("Steps {steps_after_undo}"));
        arcade.play("ud");
        arcade.wait(500);
    }
}

#[test]
fn progress_follows_a_board_into_another_file_and_collections_are_remembered() {
    let folder = tempdir().unwrap();
    let mut arcade = Arcade::saving_in(&folder, None);
    arcade.open("one.sok", TWO_LEVELS);
    arcade.find_par();
    arcade.play("rlrRR");
    arcade.tap(&[Enter, ArrowLeft, KeyZ, KeyZ]);

    let mut arcade = Arcade::saving_in(&folder, None);
    arcade.open("two.txt", "#@$.#\r\n\r\nLast\r\n  #.--s-p#\r\n\r\n#@ $ .#");
    arcade.assert_shows("Stage 2/3 | Steps 1");
    arcade.tap(&[KeyL]);
    let bests = arcade
        .page()
        .choices
        .iter()
        .map(|it| it.card.as_ref().filter(|it| it.is_solved).map(|it| it.caption.to_string()));
    assert_eq!(Vec::from_iter(bests), [None, None, Some("★★★ 5/2".into())]);
    arcade.tap(&[Escape, KeyZ, KeyZ]);
    arcade.choose("Open");
    arcade.choose("one.sok");
    arcade.assert_shows("Stage 2/2 | Steps 1");
}

#[test]
fn the_daily_map_is_todays_medium_map_and_winning_it_starts_a_streak() {
    let mut arcade = Arcade::asked_for(mode("bombs", "daily"));
    let day = Day::of_seed(arcade.0.world().resource::<Start>().seed).unwrap();
    assert!([Day::today(), Day::today().before()].contains(&day));
    arcade.tap(&[KeyR]);
    assert_eq!(arcade.store().streak(crate::games::MAP_GAME, day), 0);
    arcade.play(&moves::write(&generator::deal(Tier::Medium, day.seed()).1));
    arcade.assert_shows("Stars 3");
    assert_eq!((arcade.store().streak(crate::games::MAP_GAME, day), arcade.results()), (1, 1));
}

#[test]
fn a_result_is_kept_once_and_the_best_time_outlives_the_program() {
    let folder = tempdir().unwrap();
    let mut arcade =
        Arcade::saving_in(&folder, Some(Request { seed: Some(7), ..mode("dodge", "rush") }));
    arcade.tap(&[Enter]);
    arcade.wait(15_000);
    let best = arcade.status().split(" | ").find(|it| it.starts_with("Best")).unwrap().to_owned();
    assert_ne!(best, "Best 0.00");
    arcade.tap(&[KeyV, Escape]);
    assert_eq!((arcade.screen(), arcade.results()), (Activity::Finished.into(), 1));
    Arcade::saving_in(&folder, Some(mode("dodge", "rush"))).assert_shows(&best);
}

#[test]
fn settings_and_the_mode_last_chosen_are_remembered() {
    let folder = tempdir().unwrap();
    let mut arcade = Arcade::saving_in(&folder, None);
    ["Snake", "Speed", "Maze"].into_iter().for_each(|label| arcade.choose(label));
    arcade.tap(&[KeyT, Escape]);
    arcade.choose("Settings");
    arcade.choose("Music");
    arcade.tap(&[ArrowLeft, ArrowLeft, ArrowRight]);
    arcade.choose("Reduced motion");

    let mut arcade = Arcade::saving_in(&folder, None);
    let saved = arcade.0.world().resource::<Preferences>();
    assert_eq!(
        (saved.music_volume, saved.reduced_motion, &*saved.themes["snake"]),
        (60, true, "pixel")
    );
    arcade.choose("Snake");
    arcade.tap(&[Enter]);
    assert_eq!(Table::of(arcade.0.world().resource()).title(), "Snake, Maze, fast");
}

#[test]
fn without_a_place_to_save_the_game_says_so_once_and_remembers_in_memory() {
    let folder = tempdir().unwrap();
    std::fs::write(folder.path().join("file"), "").unwrap();
    let store = Store::on_disk(Some(folder.path().join("file")));
    let mut arcade = Arcade::launch(Launch { store, ..default() });
    arcade.choose("Bamboo");
    arcade.tap(&[ArrowRight, KeyZ, KeyZ]);
    assert_eq!(arcade.notices().matches("The game cannot save").count(), 1);
    arcade.choose("Continue");
    arcade.assert_shows("Steps 1");
    assert_eq!(arcade.store().news(), [""; 0]);
}
