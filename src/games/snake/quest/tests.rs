use std::collections::HashSet;

use proptest::prelude::*;

use super::{
    super::{GAME, body::Snake, food::Food},
    JOURNEY,
    fixtures::{Hazard, Racer, Runaway},
};
use crate::{
    Action, Direction, Outcome, Simulation,
    built_in::BUILT_IN,
    games::find_mode,
    grid::Cell,
    round::{Board, Speed, Standing, Start},
    simulation::testing::seeded,
    stages::Stages,
};

/// At the normal speed.
const LEAST_MS_BETWEEN_TURNS: u64 = 250;

fn stages() -> Stages {
    Stages::built_in_journey(find_mode(&GAME, "quest").unwrap())
}

fn stage(number: usize) -> Start {
    Start::new(&GAME, find_mode(&GAME, "quest").unwrap(), 0)
        .with_stage(stages().get(number).unwrap())
}

/// `/` ends a line.
fn read(text: &str) -> Result<Start, String> {
    let board =
        JOURNEY.read(text.replace('/', "\n").as_bytes()).map_err(|it| it.to_string())?.board;
    Ok(Start { board: Some(Board { text: board.into(), par: None }), ..stage(1) })
}

/// Each letter of `ways` is the key for one tick.
fn played(text: &str, ways: &str) -> Simulation {
    let mut round = Simulation::of(read(text).unwrap());
    go(&mut round, ways);
    round
}

fn go(round: &mut Simulation, ways: &str) {
    for way in ways.chars() {
        round.play(&way.to_string());
        round.tick();
    }
}

#[test]
fn every_stage_has_a_route_that_a_person_could_play_and_that_wins_three_stars_at_each_speed() {
    let stages = stages();
    for (number, speed) in (1..=30).flat_map(|number| Speed::ALL.map(|speed| (number, speed))) {
        let (start, route) = (stage(number), stages.route(number).unwrap());
        let gaps =
            route.entries[1..].windows(2).map(|pair| start.ms_after(pair[1].tick - pair[0].tick));
        assert!(gaps.min().unwrap() >= LEAST_MS_BETWEEN_TURNS, "stage {number}");
        let mut round = Simulation::replaying(Start { speed, ..start }, route);
        let status = round.status();
        assert!(
            status.contains("| won |") && status.ends_with("Stars 3") && status.contains("| Par "),
            "{status}"
        );
    }
}

#[test]
fn there_are_30_stages_in_three_chapters_each_with_a_name_and_a_shape_of_its_own() {
    let stages = stages();
    assert_eq!(BUILT_IN.keys().filter(|path| path.starts_with("quest/")).count(), 30);
    assert_eq!(
        Vec::from_iter(stages.chapters().into_iter().map(|it| it.1)),
        [0..10, 10..20, 20..30]
    );
    let shape = |(_, text): (_, String)| {
        text.split_once('\n').unwrap().1.replace(|it| !"#\n".contains(it), " ")
    };
    assert_eq!(HashSet::<_>::from_iter(stages.boards().map(shape)).len(), 30);
    assert_eq!(HashSet::<_>::from_iter((0..30).filter_map(|it| stages.names(it)[0])).len(), 30);
}

#[test]
fn no_stage_ends_within_three_steps_of_its_start() {
    for number in 1..=30 {
        let mut round = Simulation::of(stage(number));
        round.wait(3);
        assert_eq!(round.outcome(), Outcome::Unfinished, "stage {number}");
    }
}

#[test]
fn an_idea_first_comes_by_itself_and_with_advice() {
    let mut known = HashSet::new();
    for (number, board) in stages().boards() {
        let map = board.split_once('\n').unwrap().1;
        let ideas = ["abc", "kq", "^>v<", "-|", "123", "%", "r"];
        let ideas =
            Vec::from_iter(ideas.into_iter().filter(|marks| map.contains(|it| marks.contains(it))));
        if ideas.iter().filter(|&&idea| known.insert(idea)).count() > 0 {
            assert!(
                ideas.len() == 1 && stage(number).stage.unwrap().advice.is_some(),
                "stage {number}"
            );
        }
    }
    assert_eq!(known.len(), 7);
}

#[test]
fn the_exit_is_floor_until_all_food_is_eaten_and_stars_go_by_time() {
    let map = "Par: 1/ooo@*$....";
    let mut round = played(map, "rr");
    assert_eq!(round.status(), "Snake | playing | Stage 1/30 | Time 0 | Food 1/1 | Par 1");
    go(&mut round, "rrrrrrrrr");
    assert_eq!(round.status(), "Snake | won | Stage 1/30 | Time 1.43 | Food 1/1 | Par 1 | Stars 2");
    let mut slow = played(&format!("{map}......"), &"r".repeat(17));
    assert!(slow.status().ends_with("Stars 1"));
    assert!(round.resource::<Standing>().score > slow.resource::<Standing>().score);
}

#[test]
fn a_teleporter_keeps_the_heading_and_leads_both_ways() {
    assert_eq!(played("ooo@a#a*#", "rr").outcome(), Outcome::Won);
    assert_eq!(played("#*a#a@ooo#", "ll").outcome(), Outcome::Won);
}

#[test]
fn a_door_is_a_wall_until_its_own_key_is_taken() {
    let map = "#########/#....k..#/#ooo@q+*#/#########";
    assert_eq!(played(map, "rr").outcome(), Outcome::Lost);
    assert_eq!(played(map, "urrdr").outcome(), Outcome::Won);
}

#[test]
fn a_gate_lets_a_snake_in_only_the_way_that_it_points() {
    assert_eq!(played("ooo@>*#", "rr").outcome(), Outcome::Won);
    assert_eq!(played("ooo@<*#/......#", "r").outcome(), Outcome::Lost);
}

#[test]
fn a_stone_is_a_wall_until_the_food_before_it_is_eaten() {
    assert_eq!(played("ooo@21*", "r").outcome(), Outcome::Lost);
    let mut round = played("ooo@13357*", "rr");
    assert_eq!(round.cells::<Food>(), [Cell::new(6, 0)]);
    go(&mut round, "rrrr");
    assert_eq!(round.outcome(), Outcome::Won);
}

#[test]
fn a_hazard_goes_at_half_speed_turns_at_a_wall_or_a_body_and_ends_a_head() {
    let mut round = played("-.#......./ooo@.....*", "rrrrr");
    assert_eq!(round.cells::<Hazard>(), [Cell::new(1, 0)]);
    let mut round = played("....|...../ooo@.....*/..........", "rrrr");
    assert_eq!(
        (round.cells::<Hazard>(), round.outcome()),
        (vec![Cell::new(4, 0)], Outcome::Unfinished)
    );
    assert_eq!(played(".....|..../ooo@.....*", "rr").outcome(), Outcome::Lost);
    assert_eq!(played("ooo@-.*", "r").outcome(), Outcome::Lost);
}

#[test]
fn runaway_food_flees_a_near_head_and_is_caught() {
    let mut round = played("ooo@.......%..........*", "rr");
    assert_eq!(round.cells::<Runaway>(), [Cell::new(11, 0)]);
    go(&mut round, "rrrr");
    assert_eq!(round.cells::<Runaway>(), [Cell::new(13, 0)]);
    go(&mut round, "rrrrrr");
    assert!(round.status().contains("Food 1/1"));
}

#[test]
fn a_rival_eats_only_its_own_food_and_wins_by_leaving_first() {
    let mut round = played("xxxr$.&.*#/.........#/#######.##/ooo@......", "rrrrrrr");
    assert_eq!(round.status(), "Snake | lost | Stage 1/30 | Time 0.91 | Food 0/1 | Rival 1/1");
}

#[test]
fn a_rival_with_nowhere_to_go_drops_out() {
    let mut round = played("#####..../xxxr#..../#####..../ooo@....*", "rr");
    let world = round.world();
    assert_eq!(
        (world.query::<&Racer>().iter(world).count(), world.query::<&Snake>().iter(world).count()),
        (0, 1)
    );
    go(&mut round, "rrr");
    assert_eq!(round.outcome(), Outcome::Won);
}

#[test]
fn a_stage_reads_the_same_however_it_was_typed() {
    let clean = "Title: My Den\nPar: 5\n#########\n#ooo@ k*#\n#  v    #\n#########\nRoute: 3r";
    let typed = "\u{feff}My Den\r\n\r\n; a comment\r\nPAR : 5 s\r\n\r\n  #########  \r\n  #OOO@.K*# ; here\r\n\r\n  #..V....#\r\n  #########\r\nroute: 3 R\r\n";
    let utf_16 = Vec::from_iter(typed.encode_utf16().flat_map(u16::to_le_bytes));
    let clean = JOURNEY.read(clean.as_bytes()).unwrap();
    for bytes in [typed.as_bytes(), typed.replace("\r\n", "\r").as_bytes(), &utf_16] {
        assert_eq!(JOURNEY.read(bytes).as_ref(), Ok(&clean));
    }
}

#[test]
fn a_broken_stage_is_refused_with_its_line_and_its_cause() {
    for (text, reason) in [
        ("Title: A//ooo@.*/..z...", "line 4: `z` is not one of the marks"),
        ("ooo@.*/\t$", "line 2: a tab has no fixed width"),
        ("ooo@.*/..a...", "line 2: the teleporter `a` needs exactly one twin"),
        ("ooo@.*/b.b.../.b", "line 3: the teleporter `b` needs exactly one twin"),
        ("ooo@.*/..=.k.", "line 2: this door has no key, `q`"),
        ("#######/#ooo@.#/#######/#..*..#", "line 4: the snake has no way to the exit"),
        ("#######/#ooo@<*/#######", "line 2: the snake has no way to the exit"),
        ("ooo@+k*#/########", "line 1: the snake has no way to the exit"),
        ("ooo@.*/.###../.#$#../.###..", "line 3: the snake has no way to the food in column 3"),
        (
            "ooo@.*/.#.#../.#$#../.###..",
            "line 3: the snake has no way on to the exit from the food in column 3",
        ),
        ("########/#ooo@21*#/########", "line 2: the snake has no way to the exit"),
        (".oo@.*", "line 1: a map needs one snake"),
        ("ooo@.*/..r...", "line 2: a map may have one rival"),
        ("ooo@..", "line 1: a map needs exactly one exit"),
        ("Par: soon/ooo@.*", "line 1: a par is a whole number"),
        ("Stars: 3/ooo@.*", "line 1: there is no setting `stars`"),
        ("ooo@.*/Route: 3x", "line 2: a route is written like"),
        (&format!("ooo@*/{}", ".".repeat(41)), "line 2: a map has 40×30 cells at most"),
        ("Title: Nothing", "it has no map"),
        (&"/".repeat(40_000), "it is larger than 32 KiB"),
    ] {
        let refusal = read(text).err().unwrap_or_default();
        assert!(refusal.starts_with(reason), "{text}: {refusal}");
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_map_is_refused_or_keeps_its_spelling_and_can_be_played(
        rows in prop::collection::vec("[ .#$%&1-3kq+=^>v<|-]{0,3}[ .]{0,5}", 0..5),
        extras in prop::sample::select(&["", "a.a", "xxxr", "b..b/rxxx"][..]),
        ways in prop::collection::vec(0..4_usize, 40),
    ) {
        let Ok(start) = read(&format!("ooo@.../{}/{extras}/..*", rows.join("/"))) else { return Ok(()) };
        let text = start.board.clone().unwrap().text;
        prop_assert_eq!(&*JOURNEY.read(text.as_bytes()).unwrap().board, &*text);
        (JOURNEY.thumbnail)(&text);
        let mut round = Simulation::of(start);
        for way in ways {
            round.act(Action::Move(Direction::ALL[way]));
            round.tick();
            round.status();
            round.revive();
        }
    }
}
