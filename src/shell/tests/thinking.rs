//! The solver's longer work in the game: thinking on about a hint, and shortening a solution.

use bevy::prelude::KeyCode::*;

use super::*;
use crate::{
    puzzle::{hint::Answer, task::Reply},
    shell::sokoban::Marks,
};

const ROOM: &str = "########|#      #|#@$ .  #|#      #|########";
const WANDERING: &str = "RurrdLulldRR";

fn is_long(task: &PuzzleTask) -> bool {
    matches!(task, PuzzleTask::LongHint(_))
}

fn is_shortening(task: &PuzzleTask) -> bool {
    matches!(task, PuzzleTask::Shorten(..))
}

impl Arcade {
    fn deliver(&mut self, job: &Job, news: News) {
        self.tasks().deliver(job.ticket, news);
        self.wait(20);
    }

    /// Asks for a hint, for which the solver's time runs out.
    fn ask_in_vain(&mut self) {
        self.tap(&[KeyH]);
        let job = self.jobs(|task| matches!(task, PuzzleTask::Hint(_))).pop().unwrap();
        self.deliver(
            &job,
            News::Reply(serde_json::to_string(&Reply::Hint(Answer::NotFound)).unwrap()),
        );
    }

    fn think_longer(&mut self) -> Job {
        self.ask_in_vain();
        assert!(self.notices().contains("Press H to think longer"), "{}", self.notices());
        self.tap(&[KeyH]);
        self.jobs(is_long).pop().unwrap()
    }

    fn has_cancelled(&mut self, job: &Job) -> bool {
        self.wait(20);
        self.0.world().resource::<Cancelled>().0.contains(&job.ticket)
    }

    fn shows_hint(&self) -> bool {
        self.0.world().resource::<Marks>().hint.is_some()
    }

    fn watching(moves: &str) -> Self {
        let mut arcade = Self::with_levels(ROOM);
        arcade.play(moves);
        arcade.tap(&[KeyV]);
        arcade
    }
}

#[test]
fn the_solver_thinks_longer_while_the_player_moves_and_shows_how_far_it_is() {
    let mut arcade = Arcade::with_levels(ROOM);
    let job = arcade.think_longer();
    arcade.play("ur");
    arcade.deliver(&job, News::Progress(40));
    assert_eq!(arcade.notices(), "Thinking longer: 40%. Press H to stop.");
    arcade.deliver(&job, work(&job, 1 << 28));
    assert_eq!(arcade.notices(), "The solver has found a way. Press H for a hint.");
    arcade.tap(&[KeyH]);
    assert!(arcade.shows_hint());
}

#[test]
fn a_player_who_has_strayed_from_what_was_found_is_offered_the_way_back_to_it() {
    let mut arcade = Arcade::with_levels(ROOM);
    arcade.play("u");
    let job = arcade.think_longer();
    arcade.play("rD");
    arcade.deliver(&job, work(&job, 1 << 28));
    arcade.tap(&[KeyH]);
    assert!(arcade.notices().contains("Press H to undo to step 1,"), "{}", arcade.notices());
    arcade.tap(&[KeyH]);
    arcade.assert_shows("Steps 1 | Pushes 0");
    assert!(arcade.shows_hint());
}

#[test]
fn longer_thinking_is_offered_after_an_earlier_hint_too() {
    let mut arcade = Arcade::with_levels(ROOM);
    arcade.tap(&[KeyH]);
    arcade.think();
    arcade.play("RurD");
    arcade.think_longer();
}

#[test]
fn long_thinking_ends_when_it_is_told_to_or_the_board_is_left() {
    for keys in [&[KeyH][..], &[Escape, KeyZ, KeyZ]] {
        let mut arcade = Arcade::with_levels(ROOM);
        let job = arcade.think_longer();
        arcade.tap(keys);
        assert!(arcade.has_cancelled(&job) && !arcade.notices().contains("Thinking"), "{keys:?}");
    }
}

#[test]
fn a_watched_win_is_shortened_shown_and_kept_without_earning_anything() {
    let mut arcade = Arcade::watching(WANDERING);
    arcade.tap(&[KeyH, KeyH]);
    let jobs = arcade.jobs(is_shortening);
    let [job] = &jobs[..] else { panic!("a double tap starts one task") };
    arcade.deliver(job, News::Progress(30));
    assert_eq!(arcade.notices(), "Looking for a shorter solution: 30%");
    arcade.deliver(job, work(job, 1 << 28));
    assert_eq!(
        arcade.notices(),
        "Steps: 2 (was 12). Pushes: 2 (was 4). No solution has fewer pushes."
    );
    arcade.wait(2000);
    arcade.assert_shows("won | Stage 1/1 | Steps 2 | Pushes 2");
    arcade.tap(&[KeyY]);
    arcade.do_tasks(is_shortening);
    assert_eq!(arcade.notices(), "No solution has fewer steps.");

    arcade.tap(&[Escape]);
    arcade.assert_shows("won | Stage 1/1 | Steps 12 | Pushes 4");
    let start = arcade.recording().start;
    let kept = arcade.store().solutions(&start).into_iter().map(|it| it.1.log.shows_solution());
    assert_eq!(Vec::from_iter(kept), [false, true]);
    assert_eq!(arcade.store().solved_by_player(&start.board.unwrap()).unwrap().moves, 12);
}

#[test]
fn leaving_the_viewer_stops_the_optimiser_and_a_failure_is_told() {
    let mut arcade = Arcade::watching(WANDERING);
    arcade.tap(&[KeyH]);
    let job = arcade.jobs(is_shortening).pop().unwrap();
    arcade.deliver(&job, News::Failed);
    assert!(arcade.notices().contains("has broken down"));
    arcade.tap(&[KeyY]);
    let job = arcade.jobs(is_shortening).pop().unwrap();
    arcade.tap(&[Escape]);
    assert!(arcade.has_cancelled(&job) && !arcade.notices().contains("Looking"));
}
