//! Plays the real window under Xvfb.

mod drag;
mod editor;
mod monkey;
mod platforms;
mod rig;
mod themes;
mod walls;

use std::time::Duration;

use image::RgbImage;

use crate::Folder;
use rig::{Display, Game, count, wait_for};

/// Whether a good part of the frame is a floor of the glyph theme, with bright pieces on it.
fn shows_board(frame: &RgbImage) -> bool {
    ["bombs", "bamboo", "snake", "dodge"].iter().any(|game| {
        let sprite = image::open(format!("assets/themes/glyph/{game}/floor.png")).unwrap();
        let floor = sprite.into_rgb8()[(0, 0)];
        // A piece lights the floor right beside it.
        let is_near_floor =
            |x, y| (20..120).any(|step| frame.get_pixel_checked(x + step, y) == Some(&floor));
        let on_floor = frame.enumerate_pixels().filter(|&(x, y, pixel)| {
            pixel.0.iter().any(|&light| light > 180) && is_near_floor(x, y)
        });
        let area = frame.pixels().filter(|&&pixel| pixel == floor).count();
        area > frame.pixels().len() / 32 && on_floor.count() > 10
    })
}

#[test]
fn bombs_is_won_with_the_keys_that_generate_prints() {
    let folder = Folder::new();
    let map = folder.run(&["generate", "--seed", "7", "--json"]).json().remove(0);
    let game = Game::open(&folder, "play bombs --seed 7 --reduced-motion");
    game.expect("Bombs | playing | Bombs 0/");
    let board_of = |frame: &RgbImage| image::imageops::crop_imm(frame, 320, 0, 640, 720).to_image();
    let start = board_of(&game.see("the board", shows_board));
    game.press("Down");
    game.see("the player move", |frame| board_of(frame) != start);
    game.press("ctrl+z");
    game.see("the move undone", |frame| board_of(frame) == start);
    game.play(map["solution"].as_str().unwrap());
    assert!(game.expect("Bombs | won").contains(&format!("Steps {} | Score", map["moves"])));
}

#[test]
fn bamboo_opens_from_the_menu_and_leads_to_its_next_stage() {
    let folder = Folder::new();
    let game = Game::open(&folder, "--theme glyph");
    game.expect("Menu");
    game.press("Right Return");
    game.expect("Bamboo Poop | playing | Stage 1/");
    game.see("the board", shows_board);
    let stage = std::fs::read_dir("assets/stages").unwrap().map(|it| it.unwrap().path()).min();
    let stage = std::fs::read_to_string(stage.unwrap()).unwrap();
    game.play(stage.split_once("Solution:").unwrap().1.trim());
    game.expect("Bamboo Poop | won");
    game.press("Return");
    game.expect("Bamboo Poop | playing | Stage 2/");
}

#[test]
fn snake_and_dodge_are_played_to_their_ends() {
    for (id, title, keys) in [("snake", "Snake", "w"), ("dodge", "Dodge", "d a d")] {
        let folder = Folder::new();
        let game = Game::open(&folder, &format!("play {id} --seed 7"));
        game.expect(&format!("{title} | ready"));
        game.see("the board", shows_board);
        game.press(keys);
        game.expect(&format!("{title} | playing"));
        game.expect(&format!("{title} | lost"));
        game.press("r");
        game.expect(&format!("{title} | ready"));
    }
}

#[test]
fn a_long_wait_before_the_first_key_or_in_a_pause_does_not_pause_the_round() {
    let folder = Folder::new();
    // Longer than a frame on a busy machine, and shorter than the waits.
    let game = Game::open_pausing_after(Duration::from_secs(5), &folder, "play snake --seed 7");
    game.expect("Snake | ready");
    game.see("the board", shows_board);
    game.xdotool("sleep 6 key Right sleep 0.3 key Escape sleep 6 key Escape key Up");
    game.expect("Snake | lost");
}

#[test]
fn every_further_mode_is_chosen_from_the_menu_and_played_to_its_end() {
    let folder = Folder::new();
    let game = Game::open(&folder, "");
    game.press("Right Right Return Up Return Return Right");
    // The Quest comes second, and has a test of its own. Wrap has no border to die on.
    for (keys, ending) in
        [("Return", "lost"), ("Right Return", "playing"), ("Return", "lost"), ("Return", "lost")]
    {
        game.press(keys);
        game.expect("Snake | ready");
        game.see("the board", shows_board);
        game.press("w");
        game.expect(&format!("Snake | {ending}"));
        game.press(if ending == "lost" { "z Return Right" } else { "z z Return Right" });
    }
    game.press("Escape Right Return Return Left");
    game.expect("Dodge | playing | Time 0 | Best 0.00 | Rank Dot");
    game.expect("Dodge | lost");
    game.press("Return");
    assert!(!game.expect("Dodge | playing").contains("Best 0.00"));
}

#[test]
fn a_stage_of_the_quest_is_written_won_and_read_again_and_the_tour_is_played() {
    let folder = Folder::new();
    folder.write("mine/quest/0 mine.txt", "#########\n#ooo@ $*#\n#########");
    let game = Game::open(&folder, "play snake --mode quest --level 1 --assets mine");
    game.expect("Snake | ready | Stage 1/31 | Time 0 | Food 0/1");
    folder.write("mine/quest/0 mine.txt", "#########\n#ooo@$$*#\n#########");
    game.expect("Snake | ready | Stage 1/31 | Time 0 | Food 0/2");
    game.press("Right");
    game.expect("Snake | won | Stage 1/31 | Time 0.39");
    game.press("Return");
    game.expect("Snake | ready | Stage 2/31");
    game.press("z z Right Return Right Return 6 Return");
    game.expect("Dodge | ready | Stage 6/6");
    game.press("Return");
    game.expect("Dodge | lost | Stage 6/6");
}

#[test]
fn a_level_is_hinted_copied_pasted_and_solved_by_clicks() {
    const HINT: [u8; 3] = [255, 224, 77];
    let folder = Folder::new();
    folder.write("mine.sok", "7#|#@-$-.#|7#");
    let game = Game::open(&folder, "mine.sok");
    game.press("d c ctrl+v");
    game.expect("Bamboo Poop | playing | Stage 1/1 | Steps 1");
    game.expect("Bamboo Poop | playing | Stage 1/1 | Steps 0");
    game.press("h");
    game.see("the hint", |frame| count(frame, HINT) > 1000);
    game.xdotool("mousemove 640 360 click 1 mousemove 800 360 click 1");
    game.expect("Bamboo Poop | won | Stage 1/1 | Steps 2 | Pushes 2 | Par 2 | Stars 3 | Hints 1");
}

#[test]
fn the_mouse_opens_a_game_and_any_window_size_is_survived() {
    let folder = Folder::new();
    let game = Game::open(&folder, "");
    game.see("the menu", |frame| count(frame, [0xff, 0x9f, 0x43]) > 100);
    game.xdotool("mousemove 200 340 click 1");
    game.press("Return");
    game.expect("Bombs | playing");
    for size in ["1 1", "3000 20", "640 400"] {
        game.xdotool(&format!("windowsize --sync WINDOW {size} sleep 0.3"));
    }
    game.see("a small board", |frame| frame.width() == 640 && shows_board(frame));
}

#[test]
fn a_killed_game_resumes_and_its_win_is_shared_and_watched() {
    let folder = Folder::new();
    let map = folder.run(&["generate", "--mode", "easy", "--seed", "3", "--json"]).json().remove(0);
    let (first, rest) = map["solution"].as_str().unwrap().split_at(4);
    let game = Game::open(&folder, "play bombs --mode easy --seed 3");
    game.expect("Bombs | playing");
    game.play(first);
    let actions = format!("\"actions\":\"{}\"", first.to_lowercase());
    let saves = || folder.path("saves/positions").read_dir().into_iter().flatten().flatten();
    let is_saved = |it: std::fs::DirEntry| {
        let is_draft = it.path().extension().is_none();
        !is_draft && std::fs::read_to_string(it.path()).unwrap().contains(&actions)
    };
    wait_for("the save", || saves().any(is_saved));
    game.kill();

    let game = Game::open(&folder, "play bombs");
    assert!(game.expect("Bombs | playing").contains("Steps 4 |"));
    game.play(rest);
    let result = game.expect("Bombs | won");
    game.press("x ctrl+v");
    game.expect("Menu");
    game.press("Return Up Up Up");
    assert_eq!(game.expect("Bombs | won"), result + " | Replay ended");
}

#[test]
fn a_request_from_the_system_to_end_keeps_the_run_that_is_going_on() {
    let folder = Folder::new();
    let game = Game::open(&folder, "play snake --mode wrap --seed 7");
    game.expect("Snake | ready");
    game.press("Right");
    game.expect("Snake | playing");
    let first = game.see("the board", shows_board);
    game.see("the snake move", |frame| *frame != first);
    // This sends SIGTERM.
    drop(game);
    assert_eq!(folder.run(&["scores", "--json"]).json()[0]["mode"], "wrap");
}

#[test]
fn no_display_and_no_graphics_adapter_each_get_one_message() {
    let folder = Folder::new();
    folder.run(&[]).assert_refused("there is no display");
    let display = Display::start();
    let no_driver = [
        ("DISPLAY", &*display.name),
        ("VK_ICD_FILENAMES", "none.json"),
        ("WGPU_BACKEND", "vulkan"),
    ];
    folder.run_with(&[], &no_driver).assert_refused("no graphics adapter");
}

#[test]
fn two_people_join_a_battle_and_both_steer_within_one_frame() {
    let folder = Folder::new();
    let game = Game::open(&folder, "--mute");
    game.expect("Menu");
    game.press("Right Right Return Left Left Left Return a j Return");
    game.expect("Snake | ready | Round 1 | Wins 0-0 |");
    // Both turn to their near walls. One key alone would give the round to the other snake.
    let signal = |name: &str| {
        std::process::Command::new("kill").args([name, &game.id().to_string()]).status().unwrap()
    };
    // While it is stopped, both wait for its next frame.
    signal("-STOP");
    game.press("a l");
    signal("-CONT");
    game.expect("Snake | playing | Round 1 | Wins 0-0 | Length 0-0");
    game.press("Escape Down Return");
    game.expect("Snake | ready | Round 1");
    game.press("l");
    game.expect("Snake | playing | Round 1 | Wins 1-0");
}

#[test]
fn too_few_or_too_many_snakes_are_refused_before_a_window_opens() {
    for (option, count, cause) in [
        ("--rivals", "0", "in all, not 1"),
        ("--players", "5", "in all, not 5"),
        ("--skill", "x", "easy, normal, hard"),
    ] {
        Folder::new()
            .run(&["play", "snake", "--mode", "battle", option, count])
            .assert_refused(cause);
    }
}
