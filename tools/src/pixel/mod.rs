//! The `pixel` theme: 16×16 pixel art, kept as text with one letter a pixel.

mod bamboo;
mod bombs;
mod chapters;
mod dodge;
mod figure;
mod grid;
mod logo;
mod place;
mod props;
mod quest;
mod snake;
mod stars;

use std::path::Path;

use anyhow::Result;

use crate::output;

pub fn write_theme(folder: &Path) -> Result<()> {
    output::clear(folder)?;
    output::write(&folder.join("theme.toml"), "scaling = \"crisp\"\n")?;
    logo::draw().save(&folder.join("title.png"))?;
    bombs::write(&folder.join("bombs"))?;
    bamboo::write(&folder.join("bamboo"))?;
    ["bombs", "bamboo", "snake", "dodge"]
        .iter()
        .try_for_each(|game| stars::write(&folder.join(game)))?;
    chapters::write(&folder.join("bamboo"))?;
    snake::write(&folder.join("snake"))?;
    quest::write(&folder.join("snake"))?;
    dodge::write(&folder.join("dodge"))
}
