use std::{collections::HashSet, ops::Range};

use super::{
    super::{arena::RUSH, player::Runner, tour::JOURNEY, walls::Incoming, *},
    bot,
    referee::Watch,
};
use crate::{
    Direction::{self, Down, Left, Right, Up},
    Simulation,
    codec::Recording,
    games::find_mode,
    round::{Approach, Board, Eclipse, Soundtrack, Spin, Swerve},
    stages::Stages,
};

const STAGES: Range<usize> = 1..7;

fn tour(number: usize, seed: u64) -> Start {
    let mode = find_mode(&GAME, "tour").unwrap();
    Start::new(&GAME, mode, seed).with_stage(Stages::built_in_journey(mode).get(number).unwrap())
}

fn watch(start: Start, ms: u32) -> Watch {
    Watch::of(&mut Simulation::of(start), ms, |_, _| {})
}

fn assert_fair(seeds: u64) {
    for (number, seed) in STAGES.flat_map(|number| (0..seeds).map(move |seed| (number, seed))) {
        let watch = watch(tour(number, seed), 180_000);
        assert!(watch.walls.len() > 200, "walls keep coming: stage {number}, seed {seed}");
        assert_eq!(watch.fault(), None, "stage {number}, seed {seed}");
        assert_eq!(watch.reversals.len() > 20, number == 2);
    }
}

#[test]
fn every_stage_is_fair_on_a_few_seeds_and_from_every_checkpoint() {
    assert_fair(2);
    for (number, rank) in STAGES.flat_map(|number| (1..6).map(move |rank| (number, rank))) {
        assert_eq!(watch(Start { practice: Some(rank), ..tour(number, 7) }, 8_000).fault(), None);
    }
}

#[test]
#[ignore = "a long sweep: scripts/sweep runs it"]
fn every_stage_of_the_tour_is_fair_for_three_minutes_on_300_seeds() {
    assert_fair(300);
}

#[test]
#[ignore = "a long sweep: scripts/sweep runs it"]
fn a_simulated_player_mostly_clears_the_first_stage_and_does_worse_in_each_after_it() {
    let medians = Vec::from_iter(STAGES.map(|number| {
        let mut times =
            Vec::from_iter((0..101).map(|seed| bot::survival_ms(tour(number, seed), 180_000)));
        times.sort();
        let cleared = times.iter().filter(|&&ms| ms >= 60_000).count();
        println!(
            "Stage {number}: cleared {cleared} of 101, quartiles {} {} {} ms",
            times[25], times[50], times[75]
        );
        times[50]
    }));
    assert!(medians[0] >= 60_000 && medians.is_sorted_by(|one, next| one > next), "{medians:?}");
}

/// What the referee says of a stage with this twist, which has no walls but those that are planted.
fn verdict(twist: &str, mut plant: impl FnMut(&mut World, u32)) -> Option<String> {
    // Its one pattern is never fair, and so never comes.
    let text = format!("Twist: {twist}\nSpin: 20\n####").into();
    let start = Start { board: Some(Board { text, par: None }), ..tour(1, 0) };
    Watch::of(&mut Simulation::of(start), 3000, &mut plant).fault()
}

fn walls(
    all: &[(Direction, Range<u32>)],
    twist: fn(Approach) -> Approach,
) -> impl FnMut(&mut World, u32) {
    move |world, tick| {
        for (side, at_box) in all.iter().filter(|_| tick == 1).cloned() {
            let wall = Incoming { side, at_box, appears: 1 };
            let approach = twist(wall.approach());
            let span = wall.span(Some(&approach), &RUSH, 1);
            world.spawn((wall.into_wall(&RUSH, 1), approach)).insert(span);
        }
    }
}

#[test]
fn the_referee_rejects_a_planted_impossible_case_of_each_twist_and_passes_its_possible_twin() {
    let ring = Direction::ALL.map(|side| (side, 40..43));
    let braking = |it| Approach { last_speed: 60, ..it };
    assert_eq!(verdict("brake", walls(&ring[..3], braking)), None);
    assert_eq!(verdict("brake", walls(&ring, braking)).unwrap(), "a wall on tick 1");

    let surging = |it| Approach { last_speed: 160, ..it };
    assert_eq!(verdict("surge", walls(&[(Up, 20..23)], surging)), None);
    assert_eq!(verdict("surge", walls(&[(Up, 9..12)], surging)).unwrap(), "a wall on tick 1");

    let early = |it| Approach { swerve: Some(Swerve { from: Left, tick: 20 }), ..it };
    let late = |it| Approach { swerve: Some(Swerve { from: Left, tick: 33 }), ..it };
    assert_eq!(verdict("swerve", walls(&ring[..1], early)), None);
    assert_eq!(verdict("swerve", walls(&ring[..1], late)).unwrap(), "a wall on tick 33");

    let corridor = |until| [(Left, 30..60), (Right, 30..60), (Up, 45..48), (Down, 30..until)];
    assert_eq!(verdict("leap", walls(&corridor(44), |it| it)), None);
    assert_eq!(verdict("leap", walls(&corridor(45), |it| it)).unwrap(), "a wall on tick 1");
    assert_eq!(verdict("brake", walls(&corridor(44), |it| it)).unwrap(), "a wall on tick 1");

    for (when, fault) in [(20, None), (35, Some("a reversal on tick 35"))] {
        let mut plant = walls(&ring[..1], |it| it);
        let reversing = |world: &mut World, tick| {
            plant(world, tick);
            let mut spins = world.query::<&mut Spin>();
            spins.iter_mut(world).filter(|_| tick == when).for_each(|mut it| it.reverse(0));
        };
        assert_eq!(verdict("reverse", reversing).as_deref(), fault);
    }

    for (cells, fault) in [(4, None), (10, Some("a wall seen for 7 ticks"))] {
        let mut plant = walls(&ring[..1], |it| it);
        let darkening = |world: &mut World, tick| {
            plant(world, tick);
            world.query::<&mut Eclipse>().single_mut(world).unwrap().0 = cells;
        };
        assert_eq!(verdict("eclipse", darkening).as_deref(), fault);
    }
}

#[test]
fn each_stage_has_its_own_twist_colours_and_music_and_there_are_30_patterns_at_least() {
    let boards = Vec::from_iter(STAGES.map(|number| tour(number, 0).board.unwrap().text));
    for key in ["Twist: ", "Colours: ", "Music: "] {
        let values = boards.iter().filter_map(|it| it.lines().find(|line| line.starts_with(key)));
        assert_eq!(HashSet::<_>::from_iter(values).len(), 6, "{key}");
    }
    let patterns = boards.iter().flat_map(|it| it.split("Pattern:").skip(1));
    assert!(
        HashSet::<_>::from_iter(patterns.filter_map(|it| Some(it.trim().split_once('\n')?.1)))
            .len()
            >= 30
    );
    for number in STAGES {
        let track = Simulation::of(tour(number, 0)).resource::<Soundtrack>().track.clone();
        assert!(crate::built_in::BUILT_IN.contains_key(&format!("music/{track}.ogg")), "{track}");
    }
}

#[test]
fn walls_arrive_on_the_beat_and_change_speed_only_between_patterns() {
    // Only the first beat of this pattern has two walls.
    let text = JOURNEY
        .read(b"Beat: 416\nTravel: 1600 960\nTight: 0\n#.#.\n#...\n#...\n#...\n#...")
        .unwrap()
        .board;
    let start = Start { board: Some(Board { text: text.into(), par: None }), ..tour(1, 3) };
    let walls =
        Vec::from_iter(watch(start, 70_000).walls.into_iter().filter(|it| !it.covers.is_empty()));
    assert!(walls.iter().all(|wall| wall.covers[0].0 % 13 == 0));
    let travels = Vec::from_iter(walls.iter().map(|wall| wall.covers[0].0 - wall.appears));
    assert!(travels.chunks(6).all(|pattern| pattern.iter().all(|&it| it == pattern[0])));
    assert_eq!((travels[0], travels[travels.len() - 1]), (50, 30));
}

#[test]
fn up_and_down_leap_only_in_the_stage_of_that_twist() {
    for number in STAGES {
        let mut round = Simulation::of(tour(number, 1));
        let mut sides = Vec::new();
        for key in ["", "u", "d"] {
            key.chars().for_each(|key| round.play(&key.to_string()));
            round.tick();
            sides.push(round.world().query::<&Runner>().single(round.world()).unwrap().side);
        }
        assert_eq!(sides[1..], [sides[0].turned(if number == 5 { 2 } else { 0 }), sides[0]]);
    }
}

/// The status at the first hit after so many seconds.
fn status_after(start: Start, seconds: u32) -> String {
    let mut round = Simulation::of(start);
    Watch::of(&mut round, 1000 * seconds, |_, _| {});
    round.wait(1000);
    round.status()
}

#[test]
fn a_minute_clears_a_stage_and_more_earns_more_stars_but_practice_earns_nothing() {
    for (seconds, end) in [(40, "lost"), (60, "Stars 1"), (90, "Stars 2"), (120, "Stars 3")] {
        let status = status_after(tour(3, 7), seconds);
        assert!(status.contains(end) && status.contains("| won") == (seconds >= 60), "{status}");
    }
    let practice = Start { practice: Some(4), ..tour(3, 7) };
    assert_eq!(
        Simulation::of(practice.clone()).status(),
        "Dodge | playing | Stage 3/6 | Time 45 | Rank Star | Practice 45 | Seed 7"
    );
    let status = status_after(practice, 70);
    assert!(status.contains("| lost") && !status.contains("Stars"), "{status}");
}

#[test]
fn a_recording_carries_its_stage_its_seed_and_its_checkpoint() {
    let mut round = Simulation::of(Start { practice: Some(2), ..tour(4, 99) });
    round.wait(1000);
    let sent = Recording {
        start: round.resource::<Start>().clone(),
        log: round.resource::<ActionLog>().clone(),
    };
    let received = Recording::from_link(&sent.link("").unwrap()).unwrap().unwrap();
    assert_eq!(received.run().unwrap().status(), round.status().replace("4/6", "1/1"));
}

#[test]
fn a_stage_reads_the_same_however_it_was_typed() {
    let clean = JOURNEY
        .read(b"Title: Mine\nTwist: swerve\nColours: #ff0000 #00ff00\nPattern: One\n.### >\n#.##")
        .unwrap();
    let typed = "\u{feff}# Mine\r\n\r\nTWIST : Swerve ; why not\r\ncolors: #FF0000, #00FF00\r\n\r\n . # # #>\r\n#.##\t\r\n";
    assert_eq!(JOURNEY.read(typed.as_bytes()).as_ref(), Ok(&clean));
    assert_eq!(JOURNEY.read(clean.board.as_bytes()).unwrap().board, clean.board);
}

#[test]
fn a_malformed_or_deadly_stage_is_refused_with_its_line() {
    for (text, reason) in [
        ("Twist: melt\n.###", "line 1: a twist is one of"),
        ("Tempo: 3\n.###", "line 1: there is no setting `tempo`"),
        ("Beat: 100\n.###", "line 1: `100` is not a whole number from 352 to 960"),
        ("Beat: 500\n.###", "line 1: a beat lasts a multiple of 32 ms"),
        ("Travel: 1000 2000\n.###", "line 1: `2000` is not a whole number from 768 to 1000"),
        ("Colours: red\n.###", "line 1: colours are written like"),
        (".###\n.#x#", "line 2: `.#x#` is not four"),
        (".###\n.### >", "line 2: a beat can change lanes only with"),
        ("Pattern:\n.###\n\nPattern:\n.=#=\n#=.=", "line 6: beat 2 can leave a player with no way"),
        ("Pattern: Slip\nxxx.\n.###", "line 2: `xxx.` is not four"),
        (".###\nPattern: Rest\n....", "line 2: it needs a pattern, and each"),
        ("Title: Empty", "it needs a pattern"),
        (&"Pattern:\n.###\n".repeat(201), "line 402: all its patterns together have 200 beats"),
    ] {
        let refusal = JOURNEY.read(text.as_bytes()).unwrap_err().to_string();
        assert!(refusal.starts_with(reason), "{refusal}");
    }
}
