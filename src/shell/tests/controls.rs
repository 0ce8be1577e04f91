use bevy::prelude::KeyCode::*;

use super::*;
use crate::shell::input::{
    FromPad, Legend,
    PadButton::{self, *},
    PadInput,
};

impl Arcade {
    pub(super) fn pad(&mut self, input: PadInput) {
        self.0.world_mut().write_message(FromPad(0, input));
        self.frame(Duration::ZERO);
    }

    pub(super) fn push(&mut self, buttons: &[PadButton]) {
        for &button in buttons {
            self.pad(PadInput::Button(button, true));
            self.pad(PadInput::Button(button, false));
        }
    }

    fn key_for(&self, intent: Intent) -> String {
        self.0.world().resource::<Legend>().key(intent).to_string()
    }
}

#[test]
fn a_key_that_is_taken_is_swapped_and_the_screen_names_the_new_one() {
    let mut arcade = Arcade::with_levels("#@   $.#");
    arcade.tap(&[Escape]);
    for choice in ["Settings", "Keys", "Right"] {
        arcade.choose(choice);
    }
    arcade.tap(&[ArrowUp, KeyU]);
    arcade.tap(&[Escape, Escape, Escape, KeyU, KeyU, ArrowRight, KeyD]);
    arcade.assert_shows("Steps 2");
    assert_eq!(arcade.key_for(Intent::Undo), "D");

    arcade.tap(&[Escape]);
    for choice in ["Settings", "Keys", "Reset"] {
        arcade.choose(choice);
    }
    arcade.tap(&[Escape, Escape, Escape, KeyU]);
    arcade.assert_shows("Steps 1");
}

#[test]
fn a_gamepad_plays_a_stage_from_the_menu_and_shares_it() {
    let mut arcade = Arcade::menu();
    arcade.push(&[Right, South, Right, Right, East, East, West]);
    arcade.assert_shows("Stage 1/60 | Steps 1");
    assert_eq!(arcade.key_for(Intent::Undo), "B");
    arcade.push(&[RightBumper]);
    arcade.assert_on(Overlay::Levels);
    arcade.push(&[East, Right, Right]);
    arcade.wait(1000);
    arcade.push(&[North, South, Start, Up, South]);
    assert_eq!((arcade.status(), arcade.clipboard().len()), ("Menu", 1));
}

#[test]
fn a_stick_is_one_press_however_it_trembles_and_repeats_while_held() {
    let mut arcade = Arcade::with_levels("#@         $.#");
    for x in [0.3, 0.7, 0.5, 0.7, 1.0, 0.5] {
        arcade.pad(PadInput::Stick(x, 0.2));
    }
    arcade.assert_shows("Steps 1");
    arcade.wait(300);
    arcade.pad(PadInput::Unplugged);
    arcade.wait(1000);
    arcade.assert_shows("Steps 3");
}

#[test]
fn unplugging_the_gamepad_pauses_an_action_game() {
    let mut arcade = Arcade::playing("snake");
    arcade.push(&[Down]);
    arcade.pad(PadInput::Unplugged);
    arcade.assert_shows("paused");
}
