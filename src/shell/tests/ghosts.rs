//! Racing the ghost of a record or a link, and the daily runs.

use bevy::prelude::KeyCode::*;

use super::*;
use crate::{
    games::GAMES,
    round::{Readouts, Score, Standing},
    shell::session::Ghost,
};

impl Arcade {
    fn lead(&self) -> String {
        let readouts = self.0.world().resource::<Readouts>();
        let lead = readouts.iter().find(|it| it.field.id == "Ghost").unwrap();
        format!("{} {}", crate::phrase::Phrase::from(lead.field.label), lead.text)
    }

    fn sees_ghost(&self) -> bool {
        self.0
            .world()
            .get_resource::<Ghost>()
            .is_some_and(|it| it.ribbons.len() + it.pieces.len() == 1)
    }

    /// Presses a key every so often, to the end of the round.
    fn run(&mut self, keys: &[KeyCode]) {
        self.set_off();
        for &key in keys {
            self.tap(&[key]);
            self.wait(400);
        }
        self.play_to_the_result();
    }

    fn accepting(link: &str, storage: &Flaky) -> Self {
        let mut arcade = Self::on(storage, None);
        arcade.open("The link", link);
        arcade.choose("its ghost");
        arcade
    }
}

#[test]
fn every_run_can_be_raced_and_its_ghost_changes_nothing() {
    let modes = GAMES.iter().flat_map(|game| game.modes.iter().map(|it| (game.id, it)));
    // The Quest records only wins, and `journeys.rs` races one.
    let modes = modes.filter(|it| it.1.id != "quest");
    for (game, it) in
        modes.filter(|it| ["snake", "dodge"].contains(&it.0) && it.1.abilities.contest.is_none())
    {
        let request = || Request { seed: Some(7), ..mode(game, it.id) };
        let circle = [ArrowDown, ArrowLeft, ArrowUp];
        let (mut sender, mut alone) = (Arcade::asked_for(request()), Arcade::asked_for(request()));
        sender.set_off();
        sender.wait(400);
        sender.tap(&[KeyZ, KeyZ]);
        ["Records", "1."].into_iter().for_each(|label| sender.choose(label));
        sender.choose("its ghost");
        assert!(sender.sees_ghost(), "{game} {}", it.id);
        for arcade in [&mut sender, &mut alone] {
            arcade.set_off();
            circle.iter().for_each(|&key| (arcade.tap(&[key]), arcade.wait(300)).0);
        }
        assert!(!sender.sees_ghost() || !sender.is_on(Activity::Playing), "it outlasts its run");
        assert_eq!((sender.log().clone(), sender.scene()), (alone.log().clone(), alone.scene()));
    }
}

#[test]
fn the_panel_tells_the_lead_and_the_result_who_won_and_one_key_answers() {
    let mut sender = Arcade::asked_for(Request { seed: Some(7), ..mode("dodge", "rush") });
    sender.run(&[ArrowLeft; 2]);
    let time = sender.status().split(" | ").nth(2).unwrap().replace("Time ", "");
    sender.tap(&[KeyX]);

    let mut titles = Vec::new();
    for keys in [&[][..], &[ArrowLeft; 2]] {
        let mut friend = Arcade::accepting(&sender.clipboard()[0], &Flaky::default());
        assert_eq!(friend.lead(), format!("To go {time}"));
        friend.run(keys);
        titles.push(format!("{}: {}", friend.page().title, friend.lead()));
        assert!(friend.page().prompts.iter().any(|it| it.label == "do-answer"));
        friend.tap(&[KeyX]);
        let answer = Recording::from_link(&friend.clipboard()[0]).unwrap().unwrap();
        assert_eq!((&answer.log, answer.start.seed), (friend.log(), 7));
        if keys.is_empty() {
            let mut challenger = Arcade::accepting(&friend.clipboard()[0], &Flaky::default());
            challenger.run(&[ArrowLeft; 2]);
            assert!(
                challenger.page().title == "You beat the ghost!"
                    && challenger.lead() == "Ghost +0.96"
            );
        }
    }
    assert_eq!(titles, ["The ghost wins: To go 0.96", "A tie: Ghost ±0"]);
}

#[test]
fn a_ghost_is_there_again_after_a_retry_and_after_a_reload() {
    let (mut sender, storage) = (super::replays::lost_snake(), Flaky::default());
    sender.tap(&[KeyX]);
    let mut friend = Arcade::accepting(&sender.clipboard()[0], &storage);
    friend.run(&[ArrowUp]);
    friend.tap(&[KeyR]);
    assert!(friend.sees_ghost());
    let seed = Some(friend.0.world().resource::<Start>().seed);
    drop(friend);
    assert!(Arcade::on(&storage, returning(Request { seed, ..request("snake") })).sees_ghost());
}

#[test]
fn a_result_leads_to_a_race_against_the_best() {
    let mut arcade = Arcade::asked_for(Request { seed: Some(7), ..mode("dodge", "rush") });
    arcade.run(&[ArrowRight]);
    arcade.tap(&[KeyG]);
    assert!(arcade.sees_ghost() && arcade.status().ends_with("Seed 7"));
}

#[test]
fn a_ghost_of_another_game_or_of_other_rules_is_refused_with_its_cause() {
    let [snake, dodge, coins] = ["snake", "dodge", "coins"].map(|it| request(it).game);
    let refusal =
        |start, game| Recording { start, log: default() }.as_ghost(game).err().unwrap().to_string();
    let start = |game| Start::new(game, &game.modes[0], 7);
    assert_eq!(
        refusal(start(snake), dodge),
        "it is a round of Snake, and cannot be raced in Dodge"
    );
    let old = Start { rules: 1, ..start(coins) };
    assert_eq!(
        refusal(old.clone(), coins),
        "it was played by version 1 of the rules, and this game has version 2"
    );

    let mut arcade = Arcade::menu();
    arcade.open(
        "The link",
        &Recording { start: old, log: ActionLog { ticks: 20, ..default() } }.link("").unwrap(),
    );
    arcade.choose("its ghost");
    assert!(arcade.notices().contains("version 1 of the rules") && !arcade.sees_ghost());
}

#[test]
fn each_daily_run_has_todays_seed_and_a_streak_of_its_own() {
    let mut arcade = Arcade::asked_for(mode("dodge", "daily"));
    let today = arcade.store().today();
    let streaks = |arcade: &Arcade| {
        ["bombs", "snake", "dodge"].map(|it| arcade.store().streak(request(it).game, today))
    };
    arcade.assert_shows(&format!("Seed {}", today.seed()));
    arcade.run(&[]);
    assert_eq!(streaks(&arcade), [0; 3]);
    arcade.tap(&[KeyR, ArrowLeft]);
    arcade.assert_shows(&format!("Seed {}", today.seed()));
    arcade.play_to_the_result();
    assert_eq!(streaks(&arcade), [0, 0, 1]);
    assert!(arcade.facts().ends_with("Streak 1"));
}

#[test]
fn todays_best_run_can_be_raced_among_ten_better_days_and_again_moves_on_after_midnight() {
    use std::sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    };
    const DAY: u64 = 86_400_000;
    let now = Arc::new(AtomicU64::new(20_000 * DAY));
    let clock = now.clone();
    let store = Store::default().with_clock(move || clock.load(Ordering::Relaxed));
    let (today, dodge) = (store.today(), request("dodge").game);
    for day in std::iter::successors(Some(today.before()), |day| Some(day.before())).take(10) {
        let start = Start::new(dodge, dodge.daily_mode().unwrap(), day.seed());
        let standing = Standing { score: Score::time(60_000), grade: None };
        store.keep_result(Recording { start, log: default() }, standing, crate::Outcome::Lost, 0);
    }
    let mut arcade = Arcade::with_store(store, Some(mode("dodge", "daily")));
    arcade.run(&[ArrowLeft]);
    assert!(
        arcade.page().paragraphs.is_empty()
            && arcade.page().prompts.iter().any(|it| it.label == "do-race")
    );
    now.fetch_add(DAY, Ordering::Relaxed);
    arcade.tap(&[Enter]);
    arcade.assert_shows(&format!("Seed {}", today.seed() + 1));
}

#[test]
fn in_snake_the_lead_is_over_the_ghosts_length_at_that_moment() {
    let snake = request("snake").game;
    let mut round = crate::Simulation::new("snake", "wrap", 7).unwrap();
    let food = round
        .world()
        .query::<(&crate::grid::Cell, &crate::round::Look)>()
        .iter(round.world())
        .find(|it| it.1.sprite == "food")
        .map(|it| *it.0)
        .unwrap();
    round.wait((food.x - 6).rem_euclid(20) as u32);
    round.play("u");
    round.wait(16);
    let recording = Recording {
        start: round.resource::<Start>().clone(),
        log: round.resource::<ActionLog>().clone(),
    };
    let mut arcade = Arcade::launch(Launch { race: recording.as_ghost(snake).ok(), ..default() });
    arcade.set_off();
    assert_eq!(arcade.lead(), "Ghost ±0");
    arcade.wait(130 * u64::from(recording.log.ticks));
    assert_eq!(arcade.lead(), "Ghost −1");
}
