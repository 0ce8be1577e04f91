//! What differs from one desktop to the next: drivers, window managers, dialogs and Wayland.

use std::{fs, process::Stdio};

use super::{
    drag::drop_file,
    rig::{Display, Game, count, wait_for},
    shows_board,
};
use crate::Folder;

const PUZZLE: &str = "play bombs --seed 7 --mute";

#[test]
fn without_vulkan_the_game_is_drawn_by_opengl() {
    let no_vulkan = [("VK_ICD_FILENAMES", "none.json"), ("VK_DRIVER_FILES", "none.json")];
    let folder = Folder::new();
    let game = Game::open_with(Display::start(), &folder, PUZZLE, &no_vulkan);
    game.see("the board", shows_board);
    game.press("Down");
    game.expect("Bombs | playing | Bombs 0/8 | Steps 1");
    assert!(!fs::read_to_string(folder.path("errors.txt")).unwrap().contains("ERROR"));
}

#[test]
fn drawing_by_the_processor_is_told_of_on_the_first_start_alone() {
    let folder = Folder::new();
    let still = format!("{PUZZLE} --reduced-motion");
    let plain = Game::open(&folder, &still).see("the board", shows_board);
    let first_frame = || {
        // Frames that take no time keep the notice from going.
        let hooks = [
            ("GLYPH_ARCADE_TEST", r#"{"frame_ms":0}"#),
            ("WGPU_BACKEND", "vulkan"),
            ("VK_LOADER_DRIVERS_SELECT", "*lvp*"),
        ];
        Game::open_with(Display::start(), &folder, &still, &hooks).see("the board", shows_board)
    };
    let differs = |frame: image::RgbImage| {
        frame.pixels().zip(plain.pixels()).filter(|(a, b)| a != b).count() > 10_000
    };
    assert_eq!([first_frame(), first_frame()].map(differs), [true, false]);
}

#[test]
fn under_a_window_manager_the_game_fills_the_screen_and_takes_chosen_and_dropped_files() {
    let folder = Folder::new();
    folder
        .write("chosen.sok", "#@$.#\n\n#.$@#")
        .write("dropped here.sok", "#@$.#\n\n#.$@#\n\n#@$ .#");
    let game = Game::open_with(Display::with_window_manager(), &folder, PUZZLE, &[]);
    game.see("the board", shows_board);
    for width in [1400, 1280] {
        game.press("F11");
        game.see("the new size", |frame| frame.width() == width && shows_board(frame));
    }

    // With no portal to ask, the dialog is zenity's.
    game.press("ctrl+o");
    game.xdotool("search --sync --onlyvisible --class zenity windowactivate --sync sleep 1");
    // It would lose some letters of a typed path.
    let mut copy = game.display.command("xclip");
    folder.write("path", folder.path("chosen.sok").to_str().unwrap());
    copy.args(["-selection", "clipboard"]).arg(folder.path("path"));
    assert!(copy.stdout(Stdio::null()).stderr(Stdio::null()).status().unwrap().success());
    game.xdotool("key ctrl+l sleep 1 key ctrl+v sleep 1 key Return");
    game.expect("Bamboo Poop | playing | Stage 1/2");

    drop_file(&game.display.name, game.window.parse().unwrap(), &folder.path("dropped here.sok"))
        .unwrap();
    game.expect("Bamboo Poop | playing | Stage 1/3");
}

#[test]
fn under_wayland_the_game_is_played_resized_and_copies_and_pastes() {
    const WALLPAPER: [u8; 3] = [255, 0, 255];
    let folder = Folder::new();
    let game = Game::open_with(Display::with_wayland(), &folder, PUZZLE, &[]);
    game.see("the board", shows_board);
    game.press("Down");
    game.expect("Bombs | playing | Bombs 0/8 | Steps 1");

    // The second is Weston's key for maximising.
    for keys in ["F11", "super+shift+m"] {
        for is_filled in [true, false] {
            game.press(keys);
            game.see(keys, |frame| {
                shows_board(frame) && (count(frame, WALLPAPER) < 50_000) == is_filled
            });
        }
    }

    let copied = || game.display.command("wl-paste").output().unwrap().stdout;
    game.xdotool("key c sleep 1");
    wait_for("the board on the clipboard", || copied().contains(&b'@'));
    let mut copy = game.display.command("wl-copy");
    assert!(copy.arg("7#|#@-$-.#|7#").stderr(Stdio::null()).status().unwrap().success());
    game.xdotool("sleep 1 key ctrl+v");
    game.expect("Bamboo Poop | playing | Stage 1/1");
}
