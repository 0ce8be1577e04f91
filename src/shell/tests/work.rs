//! A player's work is never lost.

use bevy::prelude::KeyCode::*;

use super::*;
use crate::{Direction, round::Data, shell::session::Resume, store::Table};

const ROOM: &str = "#######|#     #|# @   #|#  $. #|#######";

impl Arcade {
    pub(super) fn recording(&self) -> Recording {
        Recording { start: self.0.world().resource::<Start>().clone(), log: self.log().clone() }
    }

    fn in_room(storage: &Flaky, moves: &str) -> Self {
        let mut arcade = Self::on(storage, None);
        arcade.open("room.sok", ROOM);
        arcade.play(moves);
        arcade.wait(300);
        arcade
    }

    fn saved(&mut self) -> Vec<String> {
        self.tap(&[Escape]);
        self.choose("Saved");
        self.choices()
    }

    fn resume(&mut self, actions: impl IntoIterator<Item = Action>) {
        let recording = Recording { log: ActionLog::of(actions), ..self.recording() };
        self.0.world_mut().trigger(Resume(recording));
        self.0.world_mut().flush();
        self.frame(Duration::ZERO);
    }

    fn scores(&self, start: &Start) -> Vec<String> {
        self.store()
            .results(Table::of(start))
            .iter()
            .map(|it| it.standing.score.to_string())
            .collect()
    }
}

#[test]
fn a_replaced_map_outlives_steps_into_a_wall_and_real_moves_on_the_new_one() {
    let mut arcade = Arcade::asked_for(Request { seed: Some(1), ..mode("bombs", "easy") });
    arcade.play(&solution(Tier::Easy, 1)[..4]);
    let old = arcade.status().to_owned();
    arcade.tap(&[KeyR]);
    let level = crate::games::sokoban::level_of(&arcade.recording().start.board.unwrap().text);
    let blocked = Direction::ALL.into_iter().find(|&way| !level.can_play(&[way])).unwrap();
    arcade.play(&blocked.name()[..1]);
    arcade.wait(300);
    arcade.tap(&[KeyU]);
    assert_eq!(arcade.status(), old);

    arcade.tap(&[KeyR]);
    arcade.play(&solution(Tier::Easy, arcade.recording().start.seed)[..1]);
    assert_eq!(arcade.saved(), ["This position 1 step", "Map 1 4 steps"]);
    arcade.choose("Map 1");
    assert_eq!(arcade.status(), old);
}

#[test]
fn one_board_in_two_windows_keeps_both_positions() {
    let storage = Flaky::default();
    let mut older = Arcade::in_room(&storage, "u");
    Arcade::in_room(&storage, &"lr".repeat(15));
    older.play("r");
    older.wait(300);
    assert!(older.notices().contains("another position"));

    let mut later = Arcade::in_room(&storage, "");
    assert!(later.notices().contains("another position"));
    assert_eq!(later.saved(), ["This position 2 steps", "Other position 31 steps"]);
    later.choose("Other");
    later.assert_shows("playing | Stage 1/1 | Steps 31");
    assert_eq!(later.saved(), ["This position 31 steps", "Other position 2 steps"]);
}

#[test]
fn an_imported_position_of_the_open_board_is_offered_and_not_overwritten() {
    let backup = Arcade::in_room(&Flaky::default(), "urr").store().export();
    let mut arcade = Arcade::in_room(&Flaky::default(), "l");
    arcade.tap(&[Escape]);
    arcade.open("backup.json", &backup);
    assert_eq!(arcade.choices(), ["This position 1 step", "Other position 3 steps"]);
    arcade.tap(&[Enter, Escape, ArrowUp]);
    arcade.wait(300);
    assert_eq!(arcade.saved(), ["This position 2 steps", "Other position 3 steps"]);
}

#[test]
fn the_first_of_many_solutions_can_be_watched_without_disturbing_the_position() {
    let corridor = |length| format!("#@ ${}.#\n\n", " ".repeat(length));
    let mut arcade = Arcade::with_levels(&String::from_iter((0..13).map(corridor)));
    for length in 0..12 {
        arcade.play(&"r".repeat(length + 2));
        arcade.tap(&[Enter]);
    }
    arcade.tap(&[KeyL, Home, Enter, ArrowRight]);
    assert_eq!(arcade.saved(), ["This position 1 step", "Solution ★☆☆ 2/1"]);
    ["Solution", "Watch"].into_iter().for_each(|label| arcade.choose(label));
    arcade.wait(1000);
    arcade.assert_shows("won | Stage 1/13 | Steps 2");
    arcade.tap(&[Escape; 4]);
    arcade.assert_shows("playing | Stage 1/13 | Steps 1");
}

#[test]
fn a_run_is_a_record_however_it_is_left_and_only_one() {
    let ways_out: [fn(&mut Arcade); 4] = [
        |arcade| arcade.tap(&[KeyZ, KeyZ]),
        |arcade| arcade.tap(&[KeyR]),
        |arcade| arcade.0.world_mut().clear_all(),
        |arcade| arcade.set_focus(false),
    ];
    for leave in ways_out {
        let storage = Flaky::default();
        let mut arcade = Arcade::on(&storage, Some(Request { seed: Some(7), ..request("dodge") }));
        let start = arcade.recording().start;
        arcade.set_off();
        arcade.wait(400);
        arcade.tap(&[Escape, Escape]);
        arcade.wait(700 + 400);
        leave(&mut arcade);
        let (kept, mut elsewhere) = (Arcade::on(&storage, None), Arcade::menu());
        elsewhere.open("backup.json", &kept.store().export());
        assert_eq!([kept.scores(&start), elsewhere.scores(&start)], [["0.80"]; 2]);
    }
}

#[test]
fn records_read_back_with_any_pattern_files() {
    let long = format!(".###\n; {}", "words ".repeat(5_500));
    let wide = "....\n".repeat(63) + ".###";
    for (text, count, is_any_left_out) in [(&long, 2, false), (&wide, Data::MOST_BYTES / 300, true)]
    {
        let mut files = AssetFiles::default();
        (0..count)
            .for_each(|it| files.add(format!("patterns/{it}.txt"), Ok(text.as_bytes().into())));
        let mut arcade =
            Arcade::launch(Launch { files, request: Some(mode("dodge", "rush")), ..default() });
        assert_eq!(arcade.notices().contains("is left out"), is_any_left_out);
        let start = arcade.recording().start;
        arcade.set_off();
        arcade.wait(100);
        arcade.tap(&[Escape]);
        assert_eq!((arcade.scores(&start).len(), arcade.store().news()), (1, vec![]));
    }
}

#[test]
fn past_the_limits_of_a_recording_play_goes_on_and_is_saved() {
    let [left, right] = [Direction::Left, Direction::Right].map(Action::Move);
    let most_actions = [left, Action::Undo].repeat(ActionLog::MOST_ACTIONS / 2 - 1);
    let walk = [left, right].repeat(2_500);
    let most_steps =
        [walk, vec![Action::Restart], [Action::Undo, Action::Redo].repeat(998), vec![Action::Undo]]
            .concat();
    for (actions, steps) in [(most_actions, 4), (most_steps, 5_004)] {
        let storage = Flaky::default();
        let mut arcade = Arcade::in_room(&storage, "");
        arcade.resume(actions);
        arcade.play("ulrr");
        assert!(arcade.notices().contains("The undo history was full"), "{}", arcade.notices());
        drop(arcade);
        let later = Arcade::in_room(&storage, "");
        later.assert_shows(&format!("Steps {steps}"));
        assert!(!later.notices().contains("cannot be used"));
    }
}

#[test]
fn a_run_that_never_ends_is_kept_before_it_grows_too_long() {
    let mut arcade = Arcade::asked_for(mode("snake", "wrap"));
    let start = arcade.recording().start;
    arcade.tap(&[Enter]);
    arcade.0.world_mut().resource_mut::<ActionLog>().ticks = ActionLog::MOST_TICKS - 1_003;
    arcade.wait(1000);
    assert_eq!((arcade.status(), arcade.scores(&start).len()), ("Menu", 1));
}

#[test]
fn a_win_that_did_not_fit_is_saved_when_the_player_looks_away_and_there_is_room() {
    let storage = Flaky::default();
    let mut arcade = Arcade::on(&storage, Some(request("bamboo")));
    let is_saved = || Store::on(storage.other_window()).export().contains("solved/");
    storage.set(Fault::Full(200));
    arcade.play("rRR");
    assert!(!is_saved());
    storage.set(Fault::None);
    arcade.set_focus(false);
    assert!(is_saved());
}
