use bevy::prelude::KeyCode::*;

use super::*;
use crate::Direction;

fn actions(arcade: &Arcade) -> Vec<Action> {
    arcade.log().actions().collect()
}

/// No step near its start is blocked, and so left out of the log.
fn open_room() -> Arcade {
    let row = "#         #|";
    Arcade::with_levels(&format!("11#|{0}#    @    #|{0}#      $. #|11#", row.repeat(3)))
}

fn type_key(arcade: &mut Arcade, position: KeyCode, typed: &str) {
    arcade.key(position, Some(typed), ButtonState::Pressed);
    arcade.key(position, Some(typed), ButtonState::Released);
    arcade.frame(Duration::ZERO);
}

#[test]
fn presses_in_one_frame_all_count_in_the_order_typed() {
    let mut arcade = open_room();
    arcade.tap(&[KeyS, ArrowRight, KeyU, KeyY, KeyS, Home]);
    let [down, right] = [Direction::Down, Direction::Right].map(Action::Move);
    assert_eq!(actions(&arcade), [down, right, Action::Undo, Action::Redo, down, Action::Restart]);
}

#[test]
fn a_held_key_repeats_in_puzzles_only() {
    for (game, repeats) in [("bombs", true), ("dodge", false), ("snake", false)] {
        let mut arcade = if repeats { open_room() } else { Arcade::playing(game) };
        arcade.hold(ArrowRight);
        arcade.wait(190);
        assert_eq!(actions(&arcade).len(), 1, "{game}");
        arcade.wait(150);
        assert_eq!(actions(&arcade).len(), if repeats { 3 } else { 1 }, "{game}");
    }
}

#[test]
fn a_key_let_go_in_another_window_is_not_held() {
    let mut arcade = open_room();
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
    let mut arcade = open_room();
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
    let mut arcade = open_room();
    arcade.play("rr");
    type_key(&mut arcade, KeyF, "U");
    type_key(&mut arcade, KeyU, "ㅕ");
    type_key(&mut arcade, KeyS, "ㄴ");
    assert_eq!(actions(&arcade)[2..], [Action::Undo, Action::Undo, Action::Move(Direction::Down)]);
}

#[test]
fn shortcuts_with_control_are_not_moves() {
    let mut arcade = open_room();
    arcade.play("r");
    let before = arcade.status().to_owned();
    arcade.tap(&[KeyU]);
    arcade.hold(ControlRight);
    arcade.tap(&[KeyR, KeyW, KeyL, Tab, KeyY]);
    assert_eq!((&actions(&arcade)[2..], arcade.status()), (&[Action::Redo][..], &*before));
}

#[test]
fn cmd_z_undoes_once_though_its_release_never_comes() {
    let mut arcade = open_room();
    arcade.play("rrl");
    arcade.hold(SuperLeft);
    arcade.hold(KeyZ);
    arcade.wait(1000);
    arcade.key(SuperLeft, None, ButtonState::Released);
    arcade.wait(1000);
    arcade.assert_shows("Steps 2");

    arcade.hold(ArrowLeft);
    arcade.hold(SuperLeft);
    arcade.wait(1000);
    arcade.assert_shows("Steps 3");
}

#[test]
fn keys_work_after_a_screenshot_has_swallowed_the_release_of_cmd_and_shift() {
    let mut arcade = open_room();
    arcade.hold(SuperLeft);
    arcade.hold(ShiftLeft);
    arcade.play("r");
    arcade.assert_shows("Steps 0");
    arcade
        .0
        .world_mut()
        .write_message_batch([SuperLeft, ShiftLeft].map(crate::shell::input::KnownUp));
    arcade.play("r");
    arcade.assert_shows("Steps 1");
}

#[test]
fn f1_opens_help_on_the_menu_and_in_a_round_and_closes_to_where_it_was() {
    for mut arcade in [Arcade::menu(), open_room(), Arcade::playing("snake")] {
        arcade.play("r");
        let before = arcade.screen();
        arcade.tap(&[F1]);
        assert!(arcade.is_on(Overlay::Help) && !arcade.page().paragraphs.is_empty());
        arcade.tap(&[Escape]);
        arcade.assert_on(before);
    }
}
