use super::{
    super::{
        rush::pattern::{Pattern, tidy},
        *,
    },
    bot, referee,
};
use crate::{
    Action, Direction, Simulation,
    round::{Cue, Speed},
};

fn rush(speed: Speed, seed: u64) -> Start {
    Start { speed, ..Start::new(&GAME, &GAME.modes[1], seed) }
}

fn assert_fair(start: Start, ms: u32) {
    let (tick_ms, name) = (start.tick_ms().unwrap(), format!("{:?} {}", start.speed, start.seed));
    let walls = referee::watch(&mut Simulation::of(start), ms);
    assert!(walls.len() > ms as usize / 1000, "walls keep coming: {name}");
    assert_eq!(referee::first_unfair_spawn(&walls, tick_ms), None, "{name}");
}

fn assert_seeds_fair(seeds: u64) {
    for speed in Speed::ALL {
        (0..seeds).for_each(|seed| assert_fair(rush(speed, seed), 180_000));
    }
}

/// With only two patterns, each follows the other again and again, turned and mirrored at random.
fn assert_pairs_fair(ms: u32) {
    let from_the_start = |file: &String| format!("{file}\nRank: 0");
    let patterns = Vec::from_iter(rush(Speed::Slow, 0).data.iter().map(from_the_start));
    for (index, one) in patterns.iter().enumerate() {
        for other in &patterns[index..] {
            for speed in Speed::ALL {
                let data = [one.clone(), other.clone()].into();
                assert_fair(Start { data, ..rush(speed, index as u64) }, ms);
            }
        }
    }
}

#[test]
fn walls_are_fair_on_a_few_seeds_and_for_every_pair_of_patterns() {
    assert_seeds_fair(2);
    assert_pairs_fair(16_000);
}

#[test]
#[ignore = "a long sweep: scripts/sweep runs it"]
fn walls_are_fair_for_three_minutes_on_300_seeds_at_each_speed() {
    assert_seeds_fair(300);
}

#[test]
#[ignore = "a long sweep: scripts/sweep runs it"]
fn every_pair_of_patterns_is_fair_at_every_rank() {
    assert_pairs_fair(70_000);
}

#[test]
#[ignore = "a long sweep: scripts/sweep runs it"]
fn a_simulated_player_lasts_about_45_25_and_12_seconds() {
    let medians = Speed::ALL.map(|speed| {
        let mut times =
            Vec::from_iter((0..101).map(|seed| bot::survival_ms(rush(speed, seed), 100_000)));
        times.sort();
        println!("{speed:?}: quartiles {} {} {} ms", times[25], times[50], times[75]);
        times[50]
    });
    for (median, aim) in medians.into_iter().zip([45_000, 25_000, 12_000]) {
        assert!(median.abs_diff(aim) < aim / 5, "{medians:?}");
    }
}

#[test]
fn standing_still_or_tapping_steadily_dies_within_20_seconds() {
    for speed in Speed::ALL {
        let mut round = Simulation::of(rush(speed, 0));
        for period in [u32::MAX, 3, 4, 6, 12] {
            let deaths = (0..40).filter(|&seed| {
                let start = rush(speed, seed);
                let ticks = 20_000 / start.tick_ms().unwrap();
                round.begin(start);
                for tick in 1..=ticks {
                    if tick % period == 0 {
                        round.act(Action::Move(Direction::Right));
                    }
                    round.tick();
                }
                round.outcome() == Outcome::Lost
            });
            assert!(deaths.count() >= 38, "{speed:?}, a tap every {period} ticks");
        }
    }
}

/// One band a beat is under three flashes a second, and a lane holds three beats.
#[test]
fn bands_of_wall_arrive_on_the_beat_and_at_no_other_time() {
    let walls = referee::watch(&mut Simulation::of(rush(Speed::Fast, 7)), 90_000);
    let covered =
        std::collections::HashSet::<_>::from_iter(walls.into_iter().flat_map(|it| it.covers));
    let mut arrivals = covered.iter().filter(|&&(tick, side)| !covered.contains(&(tick - 1, side)));
    assert!(covered.len() > 1000 && arrivals.all(|(tick, _)| tick % TICKS_PER_BEAT == 0));
    assert!(TICK_MS.iter().all(|ms| ms * TICKS_PER_BEAT * 3 >= 1000));
}

#[test]
fn ranks_are_announced_and_a_new_best_time_shows_at_the_end() {
    let mut round = Simulation::of(rush(Speed::Normal, 7));
    referee::watch(&mut round, 10_000);
    let cues = round.resource::<Messages<Cue>>();
    assert!(cues.iter_current_update_messages().any(|cue| *cue == Cue::Rank("rank-dash")));
    round.world().insert_resource(Outcome::Lost);
    assert_eq!(round.status(), "Dodge | lost | Time 10.00 | Best 10.00 | Rank Dash | Seed 7");
}

#[test]
fn the_shipped_patterns_all_pass_their_check() {
    let files = rush(Speed::Normal, 0).data;
    assert!(files.len() >= 8);
    for file in files.iter().map(String::as_bytes) {
        assert_eq!(Pattern::read(tidy(file).unwrap().as_bytes()), Pattern::read(file));
    }
}

#[test]
fn a_pattern_reads_the_same_however_it_was_typed() {
    let clean = Pattern::read(b"Rank: 1\n.###\n=.#.").unwrap();
    let typed = "\u{feff}# My pattern\r\n\r\nRANK : 1\r\n . # # # ; left\r\n\r\n=.#.\t\r\n";
    assert_eq!(Pattern::read(typed.as_bytes()), Ok(clean));
}

#[test]
fn a_malformed_or_deadly_pattern_is_refused_with_its_reason() {
    for (text, reason) in [
        (".###\n.##", "line 2: `.##` is not four"),
        (".#x#\n.###", "line 1: `.#x#` is not four"),
        ("xxx.\n.###", "line 1: `xxx.` is not four"),
        ("Rnak: 3\n.###", "line 1: `Rnak: 3` is not four"),
        ("Rank: 9\n.###", "line 1: a rank is a number from 0 to 5"),
        ("Nothing\n....", "it has no wall"),
        (&".###\n".repeat(65), "line 65: a pattern has 64 beats at most"),
        (".###\n####", "beat 2 can leave a player with no way"),
        (".===\n##.#", "beat 2 can leave a player with no way"),
    ] {
        assert!(
            tidy(text.as_bytes()).is_err_and(|it| it.to_string().starts_with(reason)),
            "{text}"
        );
    }
}
