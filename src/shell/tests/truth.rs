//! The game says nothing that is not so.

use bevy::prelude::KeyCode::*;

use super::{replays::lost_snake, *};
use crate::{
    calendar::Day,
    shell::{input::Legend, sound::SoundOrder},
    store::{Binding, Preferences},
};

const ROOM: &str = "#######|#     #|# @$ .#|#     #|#######";

impl Arcade {
    fn verdict(&mut self) -> String {
        self.wait(700);
        format!("{}: {}", self.page().title, self.facts())
    }

    fn accept_dare(storage: &Flaky, sender: &mut Self) -> Self {
        sender.tap(&[KeyX]);
        let mut friend = Self::on(storage, None);
        friend.open("The link", sender.clipboard().last().unwrap());
        friend.choose("Play");
        friend
    }

    fn has_records(&self) -> bool {
        self.store().export().contains("records/")
    }
}

#[test]
fn a_shared_round_ends_in_a_verdict_with_both_scores() {
    let mut sender = Arcade::playing("bamboo");
    sender.play("rlrRR");
    let mut friend = Arcade::accept_dare(&Flaky::default(), &mut sender);
    for (moves, verdict) in [
        ("rlrlrRR", "Not beaten ★★★: You 7 steps, To beat 5 steps"),
        ("rlrRR", "A tie ★★★: You 5 steps, To beat 5 steps"),
        ("rRR", "You beat it! ★★★: You 3 steps, To beat 5 steps"),
    ] {
        friend.play(moves);
        assert_eq!(friend.verdict(), verdict);
        friend.tap(&[KeyR]);
    }
    let mut friend = Arcade::accept_dare(&Flaky::default(), &mut lost_snake());
    friend.play("u");
    friend.wait(500);
    assert_eq!(friend.verdict(), "A tie: You 4, Ghost 4");
}

#[test]
fn a_reload_finds_the_result_to_beat_until_the_round_is_opened_without_it() {
    let (storage, snake) = (Flaky::default(), || Request { seed: Some(7), ..request("snake") });
    Arcade::accept_dare(&storage, &mut lost_snake());
    Arcade::on(&storage, returning(snake())).assert_shows("Beat 4");
    for request in [Some(snake()), returning(snake())] {
        assert_eq!(Arcade::on(&storage, request).status(), "Snake | ready | Score 4 | Seed 7");
    }

    let mut sender = Arcade::with_levels("#@ $ .#");
    sender.play("rlrRR");
    Arcade::accept_dare(&storage, &mut sender).play("r");
    let mut friend = Arcade::on(&storage, None);
    friend.choose("Continue");
    friend.assert_shows("Steps 1 | Pushes 0 | Beat 5 steps");
}

#[test]
fn a_replay_shows_the_best_of_its_own_game() {
    let mut rush = Arcade::asked_for(Request { seed: Some(7), ..mode("dodge", "rush") });
    rush.tap(&[Enter]);
    rush.wait(5000);
    let best = rush.status().split(" | ").find(|it| it.starts_with("Best")).unwrap().to_owned();
    let mut arcade = lost_snake();
    arcade.tap(&[KeyR, KeyZ, KeyZ]);
    arcade.open("backup.json", &rush.store().export());
    arcade.choose("Records");
    if !arcade.page().title.to_string().starts_with("Dodge") {
        arcade.tap(&[PageDown]);
    }
    assert_eq!(arcade.facts(), "Table 2 of 2");
    arcade.tap(&[Enter, Enter]);
    arcade.assert_shows(&best);
}

#[test]
fn the_ending_comes_after_the_result_that_completes_the_campaign_and_no_sooner() {
    let (stages, stage) = (AssetFiles::default().campaign().clone(), |it| Request {
        level: Some(it),
        ..request("bamboo")
    });
    let mut arcade = Arcade::asked_for(stage(60));
    arcade.play(&stage_solution(&stages, 60));
    assert!(arcade.verdict().starts_with("Solved! ★★★: Steps"));
    arcade.tap(&[Enter]);
    assert_eq!(arcade.status(), "Menu");

    let mut arcade = Arcade::asked_for(stage(1));
    solve_stages(arcade.store(), 2..=60);
    arcade.play("rRR");
    assert!(arcade.verdict().starts_with("Solved! ★★★: Steps 3"));
    arcade.tap(&[Enter]);
    assert_eq!(arcade.verdict(), "The grove is clean!: Stages 60/60, Stars 180/180");
}

#[test]
fn an_unknown_par_says_so_and_the_stars_follow_when_it_is_found() {
    let mut arcade = Arcade::with_levels(ROOM);
    arcade.play("RR");
    assert_eq!(arcade.verdict(), "Solved! ★☆☆: Steps 2, Pushes 2, Par unknown");
    arcade.find_par();
    assert_eq!(arcade.verdict(), "Solved! ★★★: Steps 2, Pushes 2, Par 2");
    arcade.tap(&[Escape]);
    arcade.choose("Records");
    assert_eq!(arcade.choices(), ["1. Untitled 6 pts ★★★"]);
}

#[test]
fn a_played_solution_and_a_level_that_begins_solved_earn_nothing() {
    let mut arcade = Arcade::with_levels(ROOM);
    arcade.tap(&[Escape]);
    arcade.choose("Play the solution");
    arcade.think();
    arcade.wait(500);
    arcade.assert_shows("won | Stage 1/1 | Steps 2 | Pushes 2 | Stars 0 | Solution shown");
    assert!(arcade.verdict().starts_with("That is a solution") && !arcade.has_records());

    let mut arcade = Arcade::with_levels("#@*#");
    assert!(arcade.verdict().starts_with("Already solved") && !arcade.has_records());
    assert!(!arcade.store().export().contains("solved/"));
}

#[test]
fn a_played_solution_does_not_complete_the_campaign() {
    let mut arcade = Arcade::playing("bamboo");
    solve_stages(arcade.store(), 2..=60);
    arcade.tap(&[Escape]);
    arcade.choose("Play the solution");
    arcade.think();
    arcade.wait(1500);
    arcade.tap(&[Enter]);
    arcade.assert_shows("playing | Stage 2/60");
    arcade.tap(&[KeyL]);
    let is_solved = |at: usize| arcade.page().choices[at].card.as_ref().unwrap().is_solved;
    assert_eq!([0, 1].map(is_solved), [false, true]);
}

#[test]
fn a_worse_win_without_hints_says_why_it_counts() {
    let mut arcade = Arcade::with_levels(ROOM);
    arcade.find_par();
    arcade.tap(&[KeyH]);
    arcade.think();
    arcade.play("RR");
    arcade.tap(&[KeyR]);
    arcade.play("urrdLulldRRR");
    assert!(arcade.verdict().starts_with("Solved! ★☆☆"));
    assert!(arcade.page().paragraphs[0].to_string().contains("Your ★★★ with hints is kept"));
}

#[test]
fn a_daily_record_shows_the_date_of_its_map() {
    let mut arcade =
        Arcade::asked_for(Request { seed: Some(20_200_101), ..mode("bombs", "daily") });
    arcade.play(&solution(Tier::Medium, 20_200_101));
    arcade.tap(&[Escape]);
    arcade.choose("Records");
    assert!(arcade.choices()[0].contains(&Day::of_seed(20_200_101).unwrap().to_string()));
    assert_eq!(arcade.facts(), "Daily streak 0");
}

#[test]
fn a_changed_pause_key_goes_by_its_new_name() {
    let keys = [("pause".to_owned(), Binding { key: "b".into(), label: "B".into() })].into();
    let changed =
        Arcade::launch(Launch { preferences: Preferences { keys, ..default() }, ..default() });
    let name = |arcade: Arcade| arcade.0.world().resource::<Legend>().key(Intent::Pause);
    assert_eq!([Arcade::menu(), changed].map(name), ["Esc", "B"]);
}

#[test]
fn thinking_ends_when_the_picker_covers_the_board() {
    let mut arcade = Arcade::with_levels("#@ $ .#");
    arcade.tap(&[KeyH]);
    assert_eq!(arcade.notices(), "Thinking…");
    arcade.tap(&[KeyL]);
    assert_eq!(arcade.notices(), "");
}

#[test]
fn the_win_is_not_heard_again_after_its_replay() {
    let mut arcade = Arcade::playing("bamboo");
    arcade.play("rRR");
    arcade.tap(&[KeyV]);
    arcade.wait(1000);
    let mut heard = arcade.0.world().resource::<Messages<SoundOrder>>().get_cursor_current();
    arcade.tap(&[Escape]);
    arcade.assert_on(Activity::Finished);
    assert!(
        !heard.read(arcade.0.world().resource()).any(|it| matches!(it, SoundOrder::Effect(..)))
    );
}

#[test]
fn a_file_in_an_old_encoding_is_explained_once() {
    let mut arcade = Arcade::menu();
    for is_first in [true, false] {
        arcade.0.insert_resource(Notices::default());
        arcade.0.world_mut().trigger(Opened(Incoming::read("old.sok", b"Zo\xeb\n#@$.#")));
        arcade.0.world_mut().flush();
        assert_eq!(arcade.notices().contains("Save it as UTF-8"), is_first);
    }
}
