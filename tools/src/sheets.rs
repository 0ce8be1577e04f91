//! The manual's pictures of each theme: every sprite of each game, on its floor.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use tiny_skia::Transform;

use crate::colour::Colour;
use crate::font::Font;
use crate::picture::Picture;

const THEMES: [&str; 3] = ["glyph", "pixel", "contrast"];
const GAMES: [&str; 4] = ["bombs", "bamboo", "snake", "dodge"];

const TILE: u32 = 96;
const GAP: u32 = 16;
const HEADING_HEIGHT: u32 = 36;
const LABEL_HEIGHT: u32 = 28;
const COLUMNS: u32 = 8;
const PITCH: u32 = 136;
const HEADING_SIZE: f32 = 17.0;
const LABEL_SIZE: f32 = 12.0;

const PAPER: Colour = Colour::hex(0x2e3442);
const INK: Colour = Colour::hex(0xe8ecf4);

pub fn write_all(themes: &Path, pictures: &Path) -> Result<()> {
    for theme in THEMES {
        draw_sheet(&themes.join(theme))?.save(&pictures.join(format!("sprites-{theme}.png")))?;
    }
    Ok(())
}

fn draw_sheet(theme: &Path) -> Result<Picture> {
    let games =
        GAMES.iter().map(|game| sprite_names(&theme.join(game))).collect::<Result<Vec<_>>>()?;
    let height_of = |names: &Vec<String>| {
        HEADING_HEIGHT + (names.len() as u32).div_ceil(COLUMNS) * (TILE + LABEL_HEIGHT)
    };
    let height = games.iter().map(height_of).sum::<u32>() + GAP;
    let (mut sheet, mut top) = (Picture::filled(COLUMNS * PITCH, height, PAPER), HEADING_HEIGHT);
    for (game, names) in GAMES.iter().zip(games) {
        let load = |name: &str| Picture::load(&theme.join(format!("{game}/{name}.png")));
        let floor = load("floor")?;
        let heading = Font::SansBold.line(game, HEADING_SIZE)?;
        sheet.fill(&heading, Transform::from_translate(GAP as f32, (top - GAP / 2) as f32), INK)?;
        for (place, name) in (0..).zip(&names) {
            let left = place % COLUMNS * PITCH + (PITCH - TILE) / 2;
            let top = top + place / COLUMNS * (TILE + LABEL_HEIGHT);
            sheet.stamp(&floor, left, top, TILE);
            sheet.stamp(&load(name)?, left, top, TILE);
            write_label(&mut sheet, name, left + TILE / 2, top + TILE + GAP)?;
        }
        top += height_of(&names);
    }
    Ok(sheet)
}

fn write_label(sheet: &mut Picture, text: &str, centre: u32, baseline: u32) -> Result<()> {
    let label = Font::Sans.line(text, LABEL_SIZE)?;
    let left = (centre as f32 - label.bounds().right() / 2.0).round();
    sheet.fill(&label, Transform::from_translate(left, baseline as f32), INK)
}

/// The floor, then the rest by name, which keeps each variant beside its plain sprite.
fn sprite_names(folder: &Path) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in
        fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?
    {
        names.extend(entry?.file_name().to_string_lossy().strip_suffix(".png").map(String::from));
    }
    // One frame of each, and one direction of each pose.
    let is_repeat = |name: &str| {
        name.ends_with(|it: char| it.is_ascii_digit())
            || ["_up", "_down", "_left"].iter().any(|it| name.ends_with(it))
    };
    names.retain(|name| !is_repeat(name));
    names.sort_by_key(|name| (name != "floor", name.clone()));
    Ok(names)
}
