//! The manual's pictures of each theme: a row for each game, with every sprite on its floor.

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
const LABEL_HEIGHT: u32 = 20;
const ROW_HEIGHT: u32 = HEADING_HEIGHT + TILE + LABEL_HEIGHT;
const HEADING_SIZE: f32 = 17.0;
const LABEL_SIZE: f32 = 14.0;

const PAPER: Colour = Colour::hex(0x2e3442);
const INK: Colour = Colour::hex(0xe8ecf4);

pub fn write_all(themes: &Path, pictures: &Path) -> Result<()> {
    for theme in THEMES {
        draw_sheet(&themes.join(theme))?.save(&pictures.join(format!("sprites-{theme}.png")))?;
    }
    Ok(())
}

fn draw_sheet(theme: &Path) -> Result<Picture> {
    let rows =
        GAMES.iter().map(|game| sprite_names(&theme.join(game))).collect::<Result<Vec<_>>>()?;
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0) as u32;
    let height = GAMES.len() as u32 * ROW_HEIGHT + GAP;
    let mut sheet = Picture::filled(GAP + columns * (TILE + GAP), height, PAPER);
    for (row, (game, names)) in (0..).zip(GAMES.iter().zip(rows)) {
        let load = |name: &str| Picture::load(&theme.join(format!("{game}/{name}.png")));
        let floor = load("floor")?;
        let top = row * ROW_HEIGHT + HEADING_HEIGHT;
        let heading = Font::SansBold.line(game, HEADING_SIZE)?;
        sheet.fill(&heading, Transform::from_translate(GAP as f32, (top - GAP / 2) as f32), INK)?;
        for (column, name) in (0..).zip(names) {
            let left = GAP + column * (TILE + GAP);
            sheet.stamp(&floor, left, top, TILE);
            sheet.stamp(&load(&name)?, left, top, TILE);
            write_label(&mut sheet, &name, left + TILE / 2, top + TILE + GAP)?;
        }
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
