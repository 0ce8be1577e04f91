use bevy::prelude::KeyCode::*;

use super::*;
use crate::{
    Direction,
    grid::Cell,
    puzzle::{hint::Answer, task::Reply},
    shell::sokoban::{CurrentLevel, Marks},
};

const ROOM: &str = "#######|#@    #|# $ $ #|#  #  #|# . . #|#######";

impl Arcade {
    fn touch(&mut self, x: i32, y: i32) {
        self.0.world_mut().resource_mut::<Intents>().push_back(Intent::Touch(Cell::new(x, y)));
        self.wait(1000);
    }

    fn marks(&self) -> &Marks {
        self.0.world().resource()
    }

    fn board(&self) -> String {
        self.0.world().resource::<CurrentLevel>().rows().join("|")
    }
}

#[test]
fn a_click_walks_and_a_picked_box_is_pushed_and_one_undo_takes_back_each_trip() {
    let mut arcade = Arcade::with_levels(ROOM);
    arcade.touch(5, 1);
    let walked = "#######|#    @#|# $ $ #|#  #  #|# . . #|#######";
    assert_eq!(arcade.board(), walked);
    arcade.touch(2, 2);
    assert!(arcade.marks().destinations.contains(&Cell::new(2, 4)));
    assert!(!arcade.marks().destinations.contains(&Cell::new(3, 3)));
    arcade.touch(2, 4);
    let pushed = "#######|#     #|#   $ #|# @#  #|# * . #|#######";
    assert_eq!(arcade.board(), pushed);
    for (key, board) in [(KeyU, walked), (KeyU, ROOM), (KeyY, walked), (KeyY, pushed)] {
        arcade.tap(&[key]);
        assert_eq!(arcade.board(), board);
    }
    arcade.touch(3, 3);
    assert_eq!(arcade.board(), pushed);
}

#[test]
fn a_stuck_box_is_marked_at_once_with_undo_offered() {
    let mut arcade = Arcade::with_levels(ROOM);
    arcade.tap(&[KeyS, KeyD]);
    assert_eq!(arcade.marks().stuck, []);
    arcade.tap(&[KeyU, KeyS, KeyD, KeyW]);
    assert_eq!(arcade.marks().stuck, [Cell::new(2, 1)]);
    assert!(arcade.notices().contains("Press U"));
    arcade.tap(&[KeyU]);
    assert_eq!((arcade.marks().stuck.len(), &*arcade.notices()), (0, ""));
}

#[test]
fn following_hints_wins_and_marks_the_round() {
    let last_stage = Request { level: Some(60), ..request("bamboo") };
    for mut arcade in [Arcade::playing("bombs"), Arcade::asked_for(last_stage)] {
        for _ in 0..200 {
            if arcade.is_on(Activity::Playing) {
                arcade.tap(&[KeyH]);
                arcade.think();
                assert!(arcade.marks().hint.is_some());
                arcade.tap(&[KeyH, F11]);
            }
        }
        assert!(arcade.status().contains("| won |") && arcade.status().contains("| Hints "));
    }
}

#[test]
fn a_lost_position_offers_the_way_back_to_the_last_that_can_be_solved() {
    let mut arcade = Arcade::with_levels("########|#@$  . #|# $  . #|#      #|########");
    arcade.tap(&[KeyD, KeyD, KeyD, KeyD, KeyA, KeyA, KeyA, KeyA, KeyS, KeyD, KeyH]);
    arcade.think();
    assert!(arcade.notices().starts_with("This position is lost. Press H to undo to step 3,"));
    arcade.tap(&[KeyH]);
    assert!(arcade.status().contains("Steps 3 |"));
    assert_eq!(arcade.marks().hint, Some((Cell::new(2, 2), Direction::Right)));
}

#[test]
fn the_pause_menu_plays_out_the_solution_and_a_key_stops_it() {
    let mut arcade = Arcade::with_levels(ROOM);
    let play_the_solution = [Escape, ArrowUp, ArrowUp, Enter];
    arcade.tap(&play_the_solution);
    arcade.think();
    arcade.wait(150);
    arcade.tap(&[Space]);
    arcade.wait(3000);
    assert!(arcade.status().contains("| playing | Stage 1/1 | Steps 2 |"), "{}", arcade.status());
    arcade.tap(&play_the_solution);
    arcade.wait(3000);
    assert!(arcade.status().contains("| won |"));
}

#[test]
fn play_goes_on_while_the_solver_thinks_and_a_stale_answer_is_dropped() {
    let mut arcade = Arcade::with_levels(ROOM);
    arcade.tap(&[KeyH, KeyD, KeyH]);
    assert!(arcade.status().contains("Steps 1"));
    let stale = Answer::Solution { steps_kept: 0, moves: "rDDuurrDD".to_owned() };
    let jobs = arcade.jobs(|task| matches!(task, PuzzleTask::Hint(_)));
    let stale = serde_json::to_string(&Reply::Hint(stale)).unwrap();
    arcade.tasks().deliver(jobs[0].ticket, News::Reply(stale));
    arcade.wait(50);
    assert_eq!((arcade.marks().hint, &*arcade.notices()), (None, "Thinking…"));
    arcade.tasks().deliver(jobs[1].ticket, News::Failed);
    arcade.wait(50);
    assert!(arcade.notices().starts_with("The solver could not be loaded"));
}

#[test]
fn a_restart_that_changes_no_cell_still_drops_a_hint_about_the_way_there() {
    let mut arcade = Arcade::with_levels("#@ $ .#");
    arcade.tap(&[KeyD, KeyA, KeyH, Home]);
    arcade.think();
    assert_eq!((arcade.marks().hint, &*arcade.notices()), (None, ""));
}

#[test]
fn the_board_and_the_moves_are_copied() {
    let mut arcade = Arcade::with_levels("Mine\n#@ $ .#\n-\n #*#\nAuthor: Me");
    arcade.tap(&[KeyD, KeyD, KeyC]);
    arcade.hold(ShiftLeft);
    arcade.tap(&[KeyC]);
    assert_eq!(arcade.clipboard(), ["#  @$.#\n-\n #*#\n\nTitle: Mine\nAuthor: Me\n", "rR"]);
}

#[test]
fn the_way_back_may_end_inside_a_trip_and_counts_as_one_hint() {
    let mut arcade = Arcade::with_levels("########|#@$  . #|# $  . #|#      #|########");
    arcade.touch(2, 1);
    arcade.touch(6, 1);
    arcade.tap(&[KeyH]);
    arcade.think();
    arcade.tap(&[KeyH]);
    assert!(arcade.status().ends_with("Steps 3 | Pushes 3 | Hints 1"), "{}", arcade.status());
}

#[test]
fn a_click_pushes_by_the_fewest_pushes_and_then_the_fewest_steps() {
    let mut arcade = Arcade::with_levels("#######|#     #|#@$   #|#     #|#     #|#    .#|#######");
    arcade.touch(2, 2);
    arcade.touch(5, 5);
    arcade.assert_shows("won | Stage 1/1 | Steps 8 | Pushes 6");
}
