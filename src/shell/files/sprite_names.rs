//! What the name of a picture in a theme means.

use crate::round::{Game, SpriteSpec};

pub const MOST_FRAMES: usize = 8;
pub const SKINS: [&str; 2] = ["skin.png", "skin.bmp"];

/// The sprite and the frame, counted from 1, of a name in lower case such as `box` or `box_2`.
pub fn sprite_of(game: &Game, name: &str) -> Option<(&'static SpriteSpec, usize)> {
    let numbered =
        name.rsplit_once('_').and_then(|(name, frame)| Some((name, frame.parse().ok()?)));
    let (name, frame) = numbered.unwrap_or((name, 1));
    let spec = game.all_sprites().find(|spec| spec.name == name)?;
    (1..=MOST_FRAMES).contains(&frame).then_some((spec, frame))
}
