//! Swaps art and stages under the running game.

use std::io::Cursor;

use image::{ImageFormat, RgbImage};

use super::rig::{Game, count};
use crate::Folder;

const MAGENTA: [u8; 3] = [255, 0, 255];
const CYAN: [u8; 3] = [0, 255, 255];

fn flat(colour: [u8; 3]) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    RgbImage::from_pixel(7, 7, colour.into()).write_to(&mut bytes, ImageFormat::Png).unwrap();
    bytes.into_inner()
}

#[test]
fn a_replaced_sprite_shows_at_the_start_and_while_the_game_is_idle() {
    let folder = Folder::new();
    assert_eq!(folder.run(&["export-assets", "art"]).status, 0);
    folder.write("art/themes/glyph/bombs/wall.png", flat(MAGENTA));
    let game = Game::open(&folder, "play bombs --seed 7 --assets art");
    game.see("magenta walls", |frame| count(frame, MAGENTA) > 50_000);

    folder.write("art/themes/glyph/bombs/wall.png", flat(CYAN));
    game.see("cyan walls", |frame| count(frame, CYAN) > 50_000);

    folder.write("art/themes/glyph/bombs/wall.png", &flat(CYAN)[..40]);
    game.see("the built-in walls", |frame| count(frame, CYAN) == 0 && super::shows_board(frame));

    folder.write("art/themes/mine/bombs/Player.PNG", flat(MAGENTA));
    folder.write("art/themes/glyph/bombs/wall.png", flat(CYAN));
    game.see("that the folder was read", |frame| count(frame, CYAN) > 50_000);
    game.press("t");
    game.see("the new theme's player", |frame| count(frame, MAGENTA) > 900);

    std::fs::remove_dir_all(folder.path("art")).unwrap();
    game.see("that the folder has gone", |frame| count(frame, MAGENTA) == 0);
    for colour in [CYAN, MAGENTA] {
        folder.write("art/themes/mine/bombs/wall.png", flat(colour));
        game.see("walls from a new folder", |frame| count(frame, colour) > 50_000);
    }
}

#[test]
fn a_saved_stage_shows_in_the_running_game() {
    let folder = Folder::new();
    folder.write("assets/stages/00-mine.sok", "#####\n#@$.#\n#####");
    let game = Game::open(&folder, "play bamboo");
    game.expect("Bamboo Poop | playing | Stage 1/");
    game.press("Left");
    folder.write("assets/stages/00-mine.sok", "######\n#@ $.#\n######\n\n#@$.#");
    game.expect("Bamboo Poop | playing | Stage 1/62");
    game.play("rR");
    assert!(game.expect("Bamboo Poop | won").contains("Steps 2 | Pushes 1"));
}
