use proptest::prelude::*;

use super::*;
use crate::{
    Direction, Simulation,
    codec::packing,
    dice::Dice,
    round::{Stage, Supply},
    simulation::testing::seeded,
};

fn refusal(text: &str) -> String {
    match Incoming::read("It", text.as_bytes()) {
        Ok(Incoming::Replay(recording)) => recording.run().err().unwrap().to_string(),
        other => other.err().unwrap().to_string(),
    }
}

fn unchecked(fields: &str) -> String {
    format!(r#"{{"format":1,"rules":1,"mode":"classic","speed":"normal","seed":7,{fields}}}"#)
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn any_round_comes_back_from_its_link(table in 0..Table::all().len(), seed: u64) {
        let table = Table::all()[table];
        let start = match table.mode.supply {
            _ if table.mode.journey.is_some() => {
                // A link does not say where in its list a stage stands.
                let start = start(table.game.id, table.mode.id, seed);
                Start { stage: start.stage.clone().map(|it| Stage { count: 1, ..it }), ..start }
            }
            Supply::Seeds => start(table.game.id, table.mode.id, seed),
            Supply::Maps => Start { board: corridor(9).start.board, ..start(table.game.id, table.mode.id, seed) },
            Supply::Stages(_) => stage("# @  #|# $$ #|#.  .#", "").start,
        };
        let mut round = Simulation::of(Start { speed: table.speed.unwrap_or_default(), ..start });
        let mut dice = Dice::new(seed);
        for _ in 0..100 {
            let way = dice.pick(&Direction::ALL).unwrap();
            let actions = [Action::Move(way), Action::GoOn(way), Action::Undo, Action::Redo, Action::Restart, Action::Hint, Action::Solution];
            round.act(dice.pick(&actions).unwrap());
            round.wait(dice.below(4));
        }
        let sent = Recording { start: round.resource::<Start>().clone(), log: round.resource::<ActionLog>().clone() };
        let received = Recording::from_link(&sent.link("https://example.org/").unwrap());
        prop_assert_eq!(received.unwrap().unwrap().run().unwrap().status(), round.status());
    }
}

#[test]
fn a_link_may_be_wrapped_quoted_and_among_words() {
    let link = corridor(3).link("https://ga1.example/saga1.x/#old").unwrap();
    let wrapped =
        Vec::from_iter(link.as_bytes().chunks(50).map(String::from_utf8_lossy)).join("\r\n");
    for text in [
        format!("<{link}>."),
        format!("Beat this:\n{wrapped}\nif you can"),
        format!("\u{feff}{link}"),
        wrapped.replace("\r\n", "\n> \u{200b}"),
        format!("https://mail.example/?to={}&from=me", link.replace('#', "%23")),
        format!("Codes start with ga1. Here is one: {link}"),
    ] {
        let Ok(Incoming::Replay(recording)) = Incoming::read("", text.as_bytes()) else {
            panic!("{text}")
        };
        assert_eq!(recording.run().unwrap().outcome(), Outcome::Won);
    }
    let levels = Incoming::read("", b"{From saga1.sok, ga1.5 and #ga1.b}\n#@$.#");
    assert!(matches!(levels, Ok(Incoming::Levels(_))));
}

#[test]
fn no_cut_and_no_altered_character_gives_another_round() {
    let (code, file) = (corridor(3).link("").unwrap(), format::write(&corridor(3)));
    for at in "ga1.".len()..code.len() {
        assert_eq!(refusal(&code[..at]), "It: it is cut short");
        let other = if &code[at..=at] == "7" { "8" } else { "7" };
        let altered = format!("{}{other}{}", &code[..at], &code[at + 1..]);
        match Incoming::read("It", altered.as_bytes()) {
            // A few bits of a zlib stream mean nothing.
            Ok(Incoming::Replay(same)) => assert_eq!(format::write(&same), file),
            other => assert!(other.err().unwrap().to_string().starts_with("It: it ")),
        }
    }
    (1..file.len()).for_each(|at| assert_eq!(refusal(&file[..at]), "It: it is cut short"));
    assert_eq!(refusal(&file.replace("rrr", "rrl")), "It: it has been altered");
}

#[test]
fn what_is_past_a_limit_or_cannot_be_a_round_is_refused_with_its_cause() {
    let bomb = packing::pack(&vec![b' '; 5 << 20]);
    let puzzle = |actions: String| {
        unchecked(&format!(
            r##""game":"bamboo","board":["#@ $ .#"],"ticks":0,"actions":"{actions}""##
        ))
    };
    for (text, cause) in [
        (format!("ga1.{}.{bomb}", bomb.len()), "limit of 4 MiB"),
        ("ga2.4.AAAA".to_owned(), "newer version"),
        ("ga1.200001.AAAA".to_owned(), "200000 characters"),
        (unchecked(r#""game":"snake","actions":"","ticks":500001"#), "500000 ticks"),
        (unchecked(r#""game":"snake","actions":"u","ticks":400"#), "after its round has ended"),
        (
            unchecked(r#""game":"snake","actions":"99999999999u","ticks":1"#),
            "after its round has ended",
        ),
        (unchecked(r#""game":"snake","actions":"u?","ticks":1"#), "`?` is not an action"),
        (unchecked(r#""game":"pong","actions":"","ticks":0"#), "there is no game `pong`"),
        (unchecked(r#""game":"bamboo","actions":"","ticks":0"#), "a puzzle has a board"),
        (unchecked(r##""game":"bombs","board":["#@$#"],"actions":"","ticks":0"##), "boxes (1)"),
        (unchecked(r#""game":"bombs","board":[],"actions":"","ticks":0"#), "has no player"),
        (unchecked(r#""game":"bombs","board":["","\t"],"actions":"","ticks":0"#), "has no player"),
        (puzzle("l".repeat(500_001)), "500000 actions"),
        (puzzle("rl".repeat(5_000) + "x" + &"zy".repeat(50_000)), "5000000 steps"),
        (puzzle(String::new()).replace(r#""rules":1"#, r#""rules":3"#), "newer version"),
    ] {
        assert!(refusal(&text).contains(cause), "{cause}: {}", refusal(&text));
    }
}
