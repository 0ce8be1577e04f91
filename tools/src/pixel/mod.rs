//! The `pixel` theme: 16×16 pixel art, kept as text with one letter a pixel.

mod bamboo;
mod bombs;
mod dodge;
mod grid;
mod snake;

use std::path::Path;

use anyhow::{Context, Result};

use crate::output;
use grid::{Palette, Sprite};

const GAMES: [(&str, Palette, &[Sprite]); 4] = [
    ("bombs", bombs::PALETTE, bombs::SPRITES),
    ("bamboo", bamboo::PALETTE, bamboo::SPRITES),
    ("snake", snake::PALETTE, snake::SPRITES),
    ("dodge", dodge::PALETTE, dodge::SPRITES),
];

pub fn write_theme(folder: &Path) -> Result<()> {
    for (game, palette, sprites) in GAMES {
        for sprite in sprites {
            let name = format!("{game}/{}.png", sprite.name);
            let picture = sprite.draw(palette).with_context(|| format!("cannot draw {name}"))?;
            picture.save(&folder.join(name))?;
        }
    }
    output::write(&folder.join("theme.toml"), "scaling = \"crisp\"\n")
}
