//! The editor and a level file in the real window.

use std::fs;

use super::rig::Game;
use crate::Folder;

#[test]
fn a_level_is_drawn_tried_and_shared_and_somebody_else_solves_it() {
    let [own, others] = [Folder::new(), Folder::new()];
    let game = Game::open(&own, "edit");
    game.expect("Editor | incomplete");
    game.press("5 space Right 3 space Right Right 4 space");
    game.expect("Editor | solvable | Par 2");
    game.press("e");
    game.expect("Bamboo Poop | playing");
    game.play("RR");
    game.expect("Bamboo Poop | won");
    game.press("Return");
    game.expect("Editor | solvable | Par 2");
    game.press("x");
    game.press("u");
    game.expect("Editor | incomplete");

    // The first window must stay open for its clipboard, so the second is on the same display.
    let friend = game.beside(&others);
    friend.expect("Menu");
    friend.press("ctrl+v");
    friend.press("Return");
    friend.expect("Bamboo Poop | playing");
    friend.play("RR");
    friend.expect("Bamboo Poop | won");
}

#[test]
fn a_level_file_that_is_saved_is_read_again() {
    let folder = Folder::new();
    fs::write(folder.path("mine.sok"), "#@ $.#").unwrap();
    let game = Game::open(&folder, "mine.sok");
    game.play("r");
    game.expect("Bamboo Poop | playing | Stage 1/1 | Steps 1");
    fs::write(folder.path("new.sok"), "#@$.#\n\n#@ $.#").unwrap();
    fs::rename(folder.path("new.sok"), folder.path("mine.sok")).unwrap();
    game.expect("Bamboo Poop | playing | Stage 2/2 | Steps 1");
}
