use bevy::prelude::KeyCode::*;

use super::*;
use crate::{Action, Direction};

fn actions(arcade: &Arcade) -> Vec<Action> {
    arcade.log().entries.iter().map(|entry| entry.action).collect()
}

fn type_key(arcade: &mut Arcade, position: KeyCode, typed: &str) {
    arcade.key(position, Some(typed), ButtonState::Pressed);
    arcade.key(position, Some(typed), ButtonState::Released);
    arcade.frame(Duration::ZERO);
}

#[test]
fn presses_in_one_frame_all_count_in_the_order_typed() {
    let mut arcade = Arcade::playing("bombs");
    arcade.tap(&[KeyS, ArrowRight, KeyU, KeyS, KeyY, Home]);
    let [down, right] = [Direction::Down, Direction::Right].map(Action::Move);
    assert_eq!(actions(&arcade), [down, right, Action::Undo, down, Action::Redo, Action::Restart]);
}

#[test]
fn a_held_key_repeats_in_puzzles_only() {
    for (game, repeats) in [("bombs", true), ("dodge", false), ("snake", false)] {
        let mut arcade = Arcade::playing(game);
        arcade.hold(ArrowRight);
        arcade.wait(190);
        assert_eq!(actions(&arcade).len(), 1, "{game}");
        arcade.wait(150);
        assert_eq!(actions(&arcade).len(), if repeats { 3 } else { 1 }, "{game}");
    }
}

#[test]
fn a_key_let_go_in_another_window_is_not_held() {
    let mut arcade = Arcade::playing("bombs");
    arcade.hold(ArrowLeft);
    arcade.hold(ControlLeft);
    arcade.set_focus(false);
    arcade.set_focus(true);
    arcade.wait(1000);
    arcade.tap(&[KeyS]);
    assert_eq!(actions(&arcade), [Direction::Left, Direction::Down].map(Action::Move));
}

#[test]
fn on_azerty_movement_goes_by_position_and_does_nothing_else() {
    let mut arcade = Arcade::playing("bombs");
    type_key(&mut arcade, KeyW, "z");
    assert_eq!(actions(&arcade), [Action::Move(Direction::Up)]);
    arcade.assert_on(Activity::Playing);
    type_key(&mut arcade, KeyZ, "w");
    assert_eq!((actions(&arcade).len(), arcade.screen()), (1, Activity::Playing.into()));
    arcade.hold(ControlLeft);
    type_key(&mut arcade, KeyW, "z");
    assert_eq!(actions(&arcade)[1], Action::Undo);
}

#[test]
fn letters_go_by_what_is_typed_or_else_by_position() {
    let mut arcade = Arcade::playing("bombs");
    type_key(&mut arcade, KeyF, "U");
    type_key(&mut arcade, KeyU, "ㅕ");
    type_key(&mut arcade, KeyS, "ㄴ");
    assert_eq!(actions(&arcade), [Action::Undo, Action::Undo, Action::Move(Direction::Down)]);
}

#[test]
fn shortcuts_with_control_are_not_moves() {
    let mut arcade = Arcade::playing("bombs");
    let before = arcade.status().to_owned();
    arcade.hold(ControlRight);
    arcade.tap(&[KeyR, KeyW, KeyL, Tab, KeyY]);
    assert_eq!((actions(&arcade), arcade.status()), (vec![Action::Redo], &*before));
}
