use bevy::prelude::KeyCode::*;
use proptest::prelude::*;

use super::*;
use crate::{
    Simulation,
    round::{self, Start},
    simulation::testing::seeded,
};

/// Presses one key, or none, every 50 ms.
fn play_at(game: &str, frames_a_second: u32, keys: &[Option<KeyCode>]) -> Arcade {
    let mut arcade = Arcade::playing(game);
    let frames = frames_a_second / 20;
    let time_of = |frame| Duration::from_millis(50) * frame / frames;
    for key in keys {
        for frame in 1..=frames {
            if frame == frames {
                arcade.queue_taps(key.as_slice());
            }
            arcade.frame(time_of(frame) - time_of(frame - 1));
        }
    }
    arcade
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn the_same_keys_give_the_same_round_at_any_frame_rate_and_it_replays(
        game in prop::sample::select(&["bombs", "snake", "dodge"]),
        keys in prop::collection::vec(
            prop::option::of(prop::sample::select(&[KeyW, KeyA, KeyS, KeyD, KeyU])), 80),
    ) {
        let mut slow = play_at(game, 20, &keys);
        prop_assert!(slow.log().has_actions());
        for frames_a_second in [60, 240] {
            let mut fast = play_at(game, frames_a_second, &keys);
            prop_assert_eq!(fast.log(), slow.log());
            prop_assert_eq!(fast.scene(), slow.scene());
        }
        let start = slow.0.world().resource::<Start>().clone();
        let mut replay = Simulation::of(start.clone());
        round::replay(replay.world(), start, slow.log());
        prop_assert_eq!(replay.status(), slow.status());
        prop_assert_eq!(scene(replay.world()), slow.scene());
    }
}

#[test]
fn an_action_game_waits_for_the_first_key_which_is_also_a_move() {
    let mut arcade = Arcade::playing("snake");
    arcade.wait(1000);
    assert_eq!(arcade.status(), "Snake | ready | Score 4 | Seed 7");
    arcade.queue_taps(&[ArrowUp]);
    arcade.frame(Duration::from_secs(30));
    assert_eq!((arcade.log().ticks, arcade.screen()), (0, Activity::Playing.into()));
    arcade.wait(400);
    assert_eq!(arcade.status(), "Snake | lost | Score 4 | Seed 7");
}

#[test]
fn a_tap_is_one_action_in_a_frame_with_no_tick_and_in_one_with_two() {
    let mut arcade = Arcade::playing("dodge");
    arcade.set_off();
    for ms in [10, 80] {
        arcade.queue_taps(&[ArrowRight]);
        arcade.frame(Duration::from_millis(ms));
    }
    let ticks: Vec<u32> = arcade.log().entries.iter().map(|entry| entry.tick).collect();
    assert_eq!(ticks, [0, 2]);
}

#[test]
fn a_wall_that_moves_several_cells_in_a_frame_still_hits() {
    let statuses = [10, 250].map(|ms| {
        let mut arcade = Arcade::playing("dodge");
        arcade.tap(&[Enter]);
        (0..30_000 / ms).for_each(|_| arcade.frame(Duration::from_millis(ms)));
        arcade.status().to_owned()
    });
    assert!(statuses[0].contains("lost"));
    assert_eq!(statuses[0], statuses[1]);
}

#[test]
fn a_key_starts_a_round_if_the_focus_has_come_back_within_its_frame() {
    for (changes, state) in [([false, true], "playing"), ([true, false], "paused")] {
        let mut arcade = Arcade::playing("snake");
        for focused in changes {
            let change = WindowFocused { window: Entity::PLACEHOLDER, focused };
            arcade.send(WindowEvent::WindowFocused(change));
        }
        arcade.tap(&[Enter]);
        arcade.assert_shows(state);
    }
}

#[test]
fn an_absence_pauses_and_no_ticks_are_made_up() {
    let absences: [fn(&mut Arcade); 2] = [|arcade| arcade.set_focus(false), |_| {}];
    for leave in absences {
        let mut arcade = Arcade::playing("snake");
        arcade.tap(&[Enter]);
        arcade.wait(200);
        leave(&mut arcade);
        arcade.frame(Duration::from_secs(20));
        assert_eq!(arcade.status(), "Snake | paused | Score 4 | Seed 7");
        arcade.queue_taps(&[Escape]);
        arcade.frame(Duration::from_secs(20));
        arcade.wait(700);
        assert_eq!(arcade.log().ticks, 2, "a moment to find the snake again");
        arcade.wait(100);
        assert_eq!(arcade.log().ticks, 3);
    }
}
