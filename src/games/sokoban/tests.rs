use std::{fs, path::Path};

use proptest::prelude::*;

use super::*;
use crate::{
    Action, Direction, Simulation,
    puzzle::{formats::level, moves},
    simulation::testing::seeded,
    stages::Stages,
};

const ROOM: &str = "#### ###|#  . $ #|# $#@  #|# *$ . #|#  .   #|########";

fn sokoban(rows: &str) -> Simulation {
    Simulation::of_stage(Stages::single("Test", None, &level(rows).text()).get(1).unwrap())
}

/// The board as its entities stand now.
fn board(round: &mut Simulation) -> String {
    let position = round.world().run_system_cached(|board: BoardReader| board.level());
    position.unwrap().unwrap().rows().join("|")
}

fn steps(round: &Simulation) -> usize {
    round.resource::<History>().steps().len()
}

#[test]
fn a_player_who_starts_on_a_goal_can_win() {
    let mut round = sokoban("######|#    #|#+$  #|#    #|######");
    round.play("urrdL");
    assert_eq!(round.status(), "Bamboo Poop | won | Stage 1/1 | Steps 5 | Pushes 1 | Stars 1");
}

#[test]
fn standing_on_the_last_goal_is_not_a_win() {
    let mut round = sokoban("######|#.@$ #|######");
    round.play("l");
    assert_eq!(board(&mut round), "######|#+ $ #|######");
    assert_eq!(round.outcome(), Outcome::Unfinished);
}

#[test]
fn a_blocked_step_changes_nothing_and_is_not_counted() {
    for rows in ["#@#$ .#", "#@$$..#", "#@$*.#", "#.@$#", "#.$ @", "#. @$"] {
        let mut round = sokoban(rows);
        round.play("rud");
        assert_eq!((board(&mut round).as_str(), steps(&round)), (rows, 0));
    }
}

#[test]
fn pieces_on_goals_look_different() {
    let mut round = sokoban("#@$. $.#");
    round.play("r");
    assert_eq!(round.look_at(Cell::new(3, 0)).sprite, "box_on_goal");
    round.play("r");
    assert_eq!(round.look_at(Cell::new(3, 0)), Look::of("player_on_goal").facing(Direction::Right));
    assert_eq!(round.look_at(Cell::new(4, 0)).sprite, "box");
}

#[test]
fn a_restart_can_be_undone_and_redone() {
    let mut round = sokoban("#@$  .#");
    round.play("rr");
    round.act(Action::Restart);
    assert_eq!((board(&mut round).as_str(), steps(&round)), ("#@$  .#", 0));
    round.act(Action::Undo);
    assert_eq!((board(&mut round).as_str(), steps(&round)), ("#  @$.#", 2));
    round.act(Action::Redo);
    assert_eq!((board(&mut round).as_str(), steps(&round)), ("#@$  .#", 0));
}

#[test]
fn a_new_step_forgets_what_was_undone_and_a_blocked_one_does_not() {
    let mut round = sokoban("# @$  .#");
    round.play("r");
    round.act(Action::Undo);
    round.play("u");
    round.act(Action::Redo);
    assert_eq!(board(&mut round), "#  @$ .#");
    round.act(Action::Undo);
    round.play("l");
    round.act(Action::Redo);
    assert_eq!(board(&mut round), "#@ $  .#");
}

#[test]
fn every_shipped_stage_is_won_by_its_solution() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/stages");
    let files: Vec<_> = fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()).collect();
    assert!(files.len() >= 60);
    for file in files {
        let text = fs::read_to_string(&file).unwrap();
        let solution = text.split_once("Solution:").unwrap().1.trim();
        let mut round = Simulation::of_stage(Stages::open(&file).unwrap().get(1).unwrap());
        round.play(solution);
        assert_eq!(round.outcome(), Outcome::Won, "{file:?}");
        assert_eq!(moves::write(round.resource::<History>().steps()), solution, "{file:?}");
        let par = solution.chars().filter(char::is_ascii_uppercase).count();
        assert!(round.status().ends_with(&format!("Par {par} | Stars 3")), "{file:?}");
    }
}

#[test]
fn a_solution_gives_a_par_only_if_it_wins() {
    let par = |tail: &str| {
        Stages::read("", format!("#@ $ .#\n{tail}").as_bytes()).unwrap().get(1).unwrap().1.par
    };
    assert_eq!(par("Solution: rRR"), Some(2));
    assert_eq!(par("solution\r\nr\r\n2r\r\n"), Some(2));
    assert_eq!(
        [par("Solution: rR"), par("Solution: rRRR"), par("Solution: u"), par("")],
        [None; 4]
    );
}

fn actions() -> impl Strategy<Value = Vec<Action>> {
    let action = prop_oneof![
        12 => (0..4usize).prop_map(|index| Action::Move(Direction::ALL[index])),
        3 => (0..4usize).prop_map(|index| Action::GoOn(Direction::ALL[index])),
        2 => Just(Action::Undo),
        1 => Just(Action::Redo),
        1 => Just(Action::Restart),
    ];
    prop::collection::vec(action, 0..120)
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn undoing_everything_restores_the_board(actions in actions()) {
        let mut round = sokoban(ROOM);
        actions.iter().for_each(|&action| round.act(action));
        actions.iter().for_each(|_| round.act(Action::Undo));
        prop_assert_eq!((board(&mut round), steps(&round)), (ROOM.to_owned(), 0));
    }

    #[test]
    fn boxes_are_conserved(actions in actions()) {
        let mut round = sokoban(ROOM);
        for action in actions {
            round.act(action);
            let board = board(&mut round);
            prop_assert_eq!(board.matches(['$', '*']).count(), 4);
            prop_assert_eq!(board.matches('#').count(), ROOM.matches('#').count());
        }
    }
}

#[test]
fn a_recording_by_the_first_rules_keeps_the_three_stars_that_it_had_without_a_par() {
    for (rules, stars) in [(1, "Stars 3"), (2, "Stars 1")] {
        let stage = Stages::read("", b"#@$.#").unwrap().get(1).unwrap();
        let start = Simulation::of_stage(stage).resource::<Start>().clone();
        let mut round = Simulation::of(Start { rules, ..start });
        round.play("R");
        assert!(round.status().ends_with(stars));
    }
}
