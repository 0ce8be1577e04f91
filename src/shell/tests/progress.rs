//! How far the player has come shows on the menu, in a round and after it.

use bevy::prelude::KeyCode::*;

use super::*;
use crate::round::Readouts;

impl Arcade {
    fn story(&self) -> String {
        Vec::from_iter(self.page().paragraphs.iter().map(ToString::to_string)).join(" ")
    }

    /// Lets a round with a pace run until it is lost and its result is on show.
    fn lose(&mut self) {
        while self.is_on(Activity::Playing) {
            self.frame(Duration::from_millis(100));
        }
        self.wait(700);
    }
}

#[test]
fn the_menu_shows_stars_and_the_streak_and_todays_map_is_one_press_away() {
    let store = Store::default().with_clock(|| 0);
    solve_stages(&store, 1..=4);
    let mut arcade = Arcade::with_store(store, None);
    assert_eq!(arcade.choices()[1], "Bamboo Poop ★ 12/180");
    arcade.choose("Today's map");
    arcade.play(&solution(Tier::Medium, 19_700_101));
    arcade.tap(&[Escape]);
    let choices = arcade.choices();
    assert!(choices[0].contains('1') && choices.contains(&"✓ Today's map".into()), "{choices:?}");
}

#[test]
fn the_newcomers_mode_comes_first() {
    for (game, first) in [("Bombs", "Easy"), ("Snake", "Arcade"), ("Dodge", "Rush")] {
        let mut arcade = Arcade::menu();
        arcade.choose(game);
        assert_eq!(arcade.page().choices[0].label, first);
    }
}

#[test]
fn eating_nothing_is_no_record() {
    let mut arcade = Arcade::playing("snake");
    arcade.tap(&[ArrowUp]);
    arcade.lose();
    assert_eq!(arcade.facts(), "Score 4");
}

#[test]
fn a_result_tells_the_gap_to_the_best_and_the_panel_tells_when_that_falls() {
    let (storage, mut runs) = (Flaky::default(), Vec::new());
    for seed in 0..6 {
        let mut arcade =
            Arcade::on(&storage, Some(Request { seed: Some(seed), ..request("dodge") }));
        arcade.tap(&[Enter]);
        arcade.lose();
        let is_news = arcade.0.world().resource::<Readouts>().iter().any(|it| it.is_news);
        runs.push((arcade.log().ticks, arcade.story(), is_news));
    }
    let mut best = runs[0].0;
    for (ticks, story, is_news) in &runs[1..] {
        let gap = format!("{:.2} s", f64::from(ticks.abs_diff(best)) * 0.04);
        let expected = match ticks.cmp(&best) {
            std::cmp::Ordering::Greater => format!("New best, by {gap}!"),
            std::cmp::Ordering::Equal => "That equals your best.".into(),
            std::cmp::Ordering::Less => format!("{gap} short of your best"),
        };
        assert_eq!((story, *is_news), (&expected, *ticks > best));
        best = best.max(*ticks);
    }
    assert!(
        ["New best", "short of"].iter().all(|words| runs.iter().any(|run| run.1.contains(words))),
        "{runs:?}"
    );
}

#[test]
fn a_newcomer_has_time_to_look_in_dodge() {
    for id in ["rush", "classic"] {
        let ticks = [|it: &mut Arcade| it.tap(&[Enter]), Arcade::set_off].map(|start| {
            let mut arcade = Arcade::asked_for(mode("dodge", id));
            start(&mut arcade);
            arcade.wait(800);
            arcade.log().ticks
        });
        assert!(matches!(ticks, [3..8, 20]), "{id}: {ticks:?}");
    }
}

#[test]
fn a_chapter_ends_with_its_story_once_all_of_it_is_solved_and_leads_on() {
    for (first, screen) in [(1, Overlay::Ending.into()), (2, Screen::from(Activity::Playing))] {
        let store = Store::default();
        solve_stages(&store, first..12);
        let mut arcade =
            Arcade::with_store(store, Some(Request { level: Some(12), ..request("bamboo") }));
        arcade.play(&stage_solution(AssetFiles::default().campaign(), 12));
        arcade.tap(&[Enter]);
        arcade.assert_on(screen);
        if first == 1 {
            assert!(arcade.story().starts_with("The meadow is spotless"));
            assert_eq!(arcade.facts(), "Stages 12/12, Stars 36/36");
            arcade.tap(&[Enter]);
        }
        assert!(arcade.status().contains("| playing | Stage 13/60"));
    }
}

#[test]
fn a_collection_has_an_ending_too() {
    let mut arcade = Arcade::with_levels("#@$.#\n\n#.$@#");
    arcade.tap(&[KeyD, Enter, KeyA, Enter]);
    assert_eq!(arcade.page().title, "Every level is solved!");
}
