//! The shell gives the example game what it declares, though it knows nothing of that game.

use bevy::prelude::KeyCode::*;

use super::*;
use crate::{grid::Cell, round::Seat, shell::input::PadButton};

impl Arcade {
    /// In the order of their seats.
    fn players(&mut self) -> Vec<(i32, i32)> {
        let world = self.0.world_mut();
        let mut players = world.query::<(&Seat, &Cell)>();
        players.iter(world).sort::<&Seat>().map(|(_, cell)| (cell.x, cell.y)).collect()
    }

    fn pause_choices(&mut self) -> String {
        self.tap(&[Escape]);
        Vec::from_iter(self.page().choices.iter().map(|choice| choice.label.to_string())).join(", ")
    }
}

#[test]
fn a_game_that_declares_undo_gets_its_keys_and_its_button() {
    let mut arcade = Arcade::playing("coins");
    for (keys, score) in [(&[KeyD, ArrowRight][..], 1), (&[KeyU], 0), (&[KeyY], 1)] {
        arcade.tap(keys);
        arcade.assert_shows(&format!("Score {score}"));
    }
    arcade.push(&[PadButton::East]);
    arcade.assert_shows("playing | Score 0");
}

#[test]
fn the_pause_menu_offers_what_the_mode_declares() {
    let choices = ["snake", "coins", "bamboo"].map(|it| Arcade::playing(it).pause_choices());
    assert_eq!(choices[0], "Resume, New round, Help, Settings, Theme, Leave");
    assert_eq!(choices[1], "Resume, Restart, Help, Settings, Theme, Leave");
    assert!(choices[2].ends_with("Levels, Toolbox, Read the board, Play the solution, Leave"));
}

#[test]
fn with_two_seats_the_letters_and_the_arrows_each_move_one_and_both_work_the_menus() {
    let mut arcade = Arcade::asked_for(Request { mode: Some("pair".into()), ..request("coins") });
    arcade.tap(&[ArrowLeft, KeyW, KeyW]);
    assert_eq!(arcade.players(), [(3, 1), (2, 5)]);
    arcade.tap(&[Escape]);
    arcade.tap(&[ArrowDown, KeyS, Enter]);
    arcade.assert_on(Overlay::Help);
}

#[test]
fn a_round_of_two_is_shared_and_watched_like_any_other() {
    let mut sender = Arcade::asked_for(Request { mode: Some("pair".into()), ..request("coins") });
    sender.tap(&[ArrowRight, KeyW, ArrowDown]);
    (0..81).for_each(|_| sender.frame(Duration::from_millis(250)));
    sender.tap(&[KeyX]);
    let mut friend = Arcade::menu();
    friend.open("The link", &sender.clipboard()[0]);
    friend.choose("Watch");
    (0..81).for_each(|_| friend.frame(Duration::from_millis(250)));
    friend.assert_shows("Replay ended");
    assert_eq!([sender.players(), friend.players()], [[(3, 2), (4, 6)]; 2]);
}
