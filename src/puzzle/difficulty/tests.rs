use super::*;
use crate::puzzle::{formats::level, moves};

fn rating(rows: &str) -> Rating {
    rate(&level(rows)).unwrap()
}

#[test]
fn a_straight_run_has_only_length() {
    let run = rating("#@$    .#");
    assert_eq!((run.pushes, run.turns, run.box_changes, run.pushes_away), (5, 0, 0, 0));
}

#[test]
fn a_corner_rates_above_a_straight_run_of_the_same_length() {
    let straight = rating("#@$   .#");
    let corner = rating("######|#    #|#@$  #|#    #|#   .#|######");
    assert_eq!((corner.pushes, corner.turns), (straight.pushes, 1));
    assert!(corner.score > straight.score);
}

#[test]
fn a_short_tangle_rates_above_a_long_chore() {
    let chore = rating("################|#@$           .#|# $           .#|################");
    let tangle = rating("   #####|####.. #|#   $$@#|#     ##|#  ####|####");
    assert_eq!((chore.box_changes, chore.pushes_away), (1, 0));
    assert!(tangle.pushes * 2 < chore.pushes && tangle.pushes_away > 0);
    assert!(tangle.score > chore.score, "{tangle:?} {chore:?}");
}

#[test]
fn needless_changes_of_box_are_taken_out() {
    let lanes = level("#######|#@$  .#|# $  .#|#######");
    let hopping = moves::read_own("RldRuRldRuRldR");
    assert_eq!(moves::write(&order::tidy(&lanes, &hopping)), "RRRllldRRR");
}

#[test]
fn a_solved_level_rates_zero() {
    assert_eq!(rating("#@*#").score, 0);
}

#[test]
fn there_is_no_rating_without_a_solution_or_the_work_to_find_it() {
    assert_eq!(rate(&level("#@.$#")), None);
    assert_eq!(rate(&level("#@$$..#")), None);
    assert_eq!(solve_and_rate(&level("#@$    .#"), 0), None);
}
