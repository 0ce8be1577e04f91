//! What moves, when it stops, and what recedes.

use bevy::prelude::KeyCode::*;

use super::*;
use crate::shell::ui::Receding;

impl Arcade {
    /// Whether the picture changes within the next second.
    fn is_moving(&mut self) -> bool {
        let first = self.raster().pixels;
        (0..10).fold(false, |has_moved, _| {
            self.frame(Duration::from_millis(100));
            has_moved || self.raster().pixels != first
        })
    }
}

#[test]
fn idle_animation_stops_ten_seconds_after_the_last_key_and_reduced_motion_has_none() {
    for request in [None, Some(mode("bombs", "easy"))] {
        let mut arcade = Arcade::drawn(Launch { request, ..default() }, false);
        arcade.settle();
        let seconds = Vec::from_iter((0..12).map(|_| arcade.is_moving()));
        assert!(seconds[..9] == [true; 9] && !seconds[11], "{seconds:?}");
        arcade.tap(&[Home]);
        arcade.settle();
        assert!(arcade.is_moving());
        arcade.prefer(|it| it.reduced_motion = true);
        arcade.settle();
        assert!(!arcade.is_moving());
    }
}

#[test]
fn the_hint_of_a_key_recedes_once_that_key_is_used() {
    let mut arcade = Arcade::drawn(Launch { request: Some(request("bamboo")), ..default() }, false);
    let mut is_shown_after = |key| {
        arcade.tap(&[key]);
        arcade.settle();
        let hints = arcade.visible::<Text>().into_iter().filter(|it| {
            arcade.ancestors(it.0).any(|node| arcade.0.world().entity(node).contains::<Receding>())
        });
        let words = Vec::from_iter(hints.map(|it| it.1.0));
        ["Move", "Undo", "Hint"].map(|label| words.iter().any(|it| it == label))
    };
    assert_eq!(is_shown_after(F20), [true; 3]);
    assert_eq!(is_shown_after(KeyD), [false, true, true]);
    assert_eq!(is_shown_after(KeyU), [false, false, true]);
}
