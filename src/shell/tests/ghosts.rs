//! Racing the ghost of a record or a link, and the daily runs.

use bevy::prelude::KeyCode::*;

use super::*;
use crate::{games::GAMES, round::Readouts, shell::session::Ghost};

impl Arcade {
    fn lead(&self) -> String {
        let readouts = self.0.world().resource::<Readouts>();
        readouts.iter().find(|it| it.field.id == "Ghost").unwrap().text.to_string()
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
        assert_eq!(friend.lead(), format!("−{time}"));
        friend.run(keys);
        let sign = friend.lead().chars().next().unwrap();
        titles.push(format!("{sign} {}", friend.page().title));
        assert!(friend.page().prompts.iter().any(|it| it.label == "do-answer"));
        friend.tap(&[KeyX]);
        let answer = Recording::from_link(&friend.clipboard()[0]).unwrap().unwrap();
        assert_eq!((&answer.log, answer.start.seed), (friend.log(), 7));
        if keys.is_empty() {
            let mut challenger = Arcade::accepting(&friend.clipboard()[0], &Flaky::default());
            challenger.run(&[ArrowLeft; 2]);
            assert!(
                challenger.page().title == "You beat the ghost!"
                    && challenger.lead().starts_with('+')
            );
        }
    }
    assert_eq!(titles, ["− The ghost wins", "± A tie"]);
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
