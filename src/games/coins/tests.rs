use super::*;
use crate::{
    Direction::{Right, Up},
    Simulation,
    codec::{DataError, Recording, format},
};

fn recording_of(round: &Simulation) -> Recording {
    Recording {
        start: round.resource::<Start>().clone(),
        log: round.resource::<ActionLog>().clone(),
    }
}

fn read_back(recording: &Recording) -> Recording {
    Recording::read(format::write(recording).as_bytes()).unwrap()
}

fn score(round: &mut Simulation) -> String {
    round.status();
    round.resource::<Standing>().score.to_string()
}

#[test]
fn the_same_keys_give_each_version_of_the_rules_its_own_result_also_after_saving() {
    for (rules, coins) in [(1, "0"), (2, "1")] {
        let mut round = Simulation::of(Start { rules, ..Start::new(&GAME, &GAME.modes[0], 7) });
        // Off the left edge, and in from the right to the coin.
        round.play("lllllll");
        assert_eq!(score(&mut round), coins);
        let saved = read_back(&read_back(&recording_of(&round)));
        assert_eq!((saved.start.rules, &*score(&mut saved.run().unwrap())), (rules, coins));
        assert_eq!(saved.start.with_seed(8).rules, 2, "a new round has the newest rules");
    }
}

#[test]
fn a_recording_cannot_pass_for_one_by_other_rules_or_for_other_seats() {
    let text = format::write(&recording_of(&Simulation::new("coins", "pair", 7).unwrap()));
    let refusal = |from, to| Recording::read(text.replace(from, to).as_bytes()).err();
    assert!(matches!(refusal(r#""rules":2"#, r#""rules":1"#), Some(DataError::Altered)));
    assert!(matches!(refusal(r#""rules":2"#, r#""rules":3"#), Some(DataError::Newer)));
    assert!(matches!(refusal(r#""seats":2"#, r#""seats":1"#), Some(DataError::Altered)));
}

#[test]
fn undo_gives_a_coin_back_and_redo_takes_it_again() {
    let mut round = Simulation::new("coins", "classic", 7).unwrap();
    round.play("rr");
    for (action, coins, x) in [
        (Action::Undo, "0", 4),
        (Action::Redo, "1", 5),
        (Action::Restart, "0", 3),
        (Action::Undo, "1", 5),
    ] {
        round.act(action);
        assert_eq!((&*score(&mut round), round.cells::<Player>()[0].x), (coins, x));
    }
}

#[test]
fn each_seat_moves_its_own_piece_and_a_recording_remembers_whose_move_it_was() {
    let mut round = Simulation::new("coins", "pair", 7).unwrap();
    for (seat, way) in [(1, Right), (0, Up), (1, Right), (1, Up), (2, Up), (1, Up)] {
        round.act_as(Seat(seat), Action::Move(way));
        round.tick();
    }
    let recording = recording_of(&round);
    assert!(format::write(&recording).contains(r#""actions":"Br1Au1Br1u2u""#));
    for round in [&mut read_back(&recording).run().unwrap(), &mut round] {
        assert_eq!(round.cells::<Player>(), [Cell::new(3, 2), Cell::new(5, 3)]);
        assert_eq!(score(round), "1");
    }
}
