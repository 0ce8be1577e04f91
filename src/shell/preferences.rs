//! What the player has chosen in the settings. Each part of the shell follows its own fields.

use bevy::prelude::*;

#[derive(Resource, Clone, Default, PartialEq)]
pub struct Preferences {
    pub full_screen: bool,
}
