use bevy::prelude::KeyCode::*;

use super::*;
use crate::{games::GAMES, shell::screens::Selection};

#[test]
fn every_game_opens_from_the_menu_and_z_twice_leaves_it() {
    let mut arcade = Arcade::menu();
    for game in GAMES {
        assert_eq!(arcade.status(), "Menu");
        arcade.tap(&[Enter].repeat(game.modes.len().min(2)));
        assert!(arcade.status().starts_with(game.status_id));
        arcade.tap(&[KeyZ]);
        assert!(arcade.status().contains("| paused |"));
        arcade.tap(&[KeyZ, ArrowRight]);
        assert_eq!(arcade.scene(), [""; 0]);
    }
}

#[test]
fn help_and_settings_lead_back_to_the_round() {
    let mut arcade = Arcade::playing("snake");
    arcade.tap(&[Escape, ArrowDown, ArrowDown, Enter]);
    arcade.assert_on(Overlay::Help);
    arcade.tap(&[Escape, ArrowDown, Enter]);
    arcade.assert_on(Overlay::Settings);
    arcade.tap(&[Escape, Escape]);
    arcade.assert_on(Activity::Ready);
}

#[test]
fn undo_straight_after_a_new_map_brings_the_old_one_back() {
    let mut arcade = Arcade::playing("bombs");
    arcade.tap(&[KeyS, KeyS]);
    let (status, scene) = (arcade.status().to_owned(), arcade.scene());
    arcade.tap(&[KeyR]);
    assert!(arcade.status().contains("Steps 0") && arcade.scene() != scene);
    arcade.tap(&[KeyU]);
    assert_eq!((arcade.status().to_owned(), arcade.scene()), (status, scene));
}

#[test]
fn a_stage_is_playable_after_a_move_a_restart_leaving_and_coming_back() {
    let mut arcade = Arcade::playing("bamboo");
    arcade.tap(&[KeyD, KeyR, KeyZ, KeyZ]);
    assert_eq!(arcade.status(), "Menu");
    arcade.tap(&[Enter, KeyU]);
    assert!(arcade.status().contains("Steps 1"), "{}", arcade.status());
    arcade.tap(&[KeyD, KeyD, KeyD, KeyD]);
    assert!(arcade.status().contains("won"), "{}", arcade.status());
    arcade.tap(&[Space]);
    assert!(arcade.status().starts_with("Bamboo Poop | playing | Stage 2/"));
}

#[test]
fn a_level_file_skips_a_broken_level_and_has_an_ending() {
    let mut arcade = Arcade::with_levels("#@$.#\n\n#$.#\n\n#.$@#");
    arcade.tap(&[KeyD, Enter, KeyA]);
    assert_eq!(arcade.status(), "Bamboo Poop | won | Stage 3/3 | Steps 1 | Pushes 1 | Stars 1");
    assert!(arcade.notices().ends_with("mine.sok, line 3: the board has no player."));
    arcade.tap(&[Enter]);
    arcade.assert_on(Overlay::Ending);
    arcade.tap(&[Escape]);
    assert_eq!(arcade.status(), "Menu");
}

#[test]
fn late_direction_keys_do_not_skip_a_result_and_enter_deals_a_new_round() {
    let mut arcade = Arcade::playing("snake");
    arcade.hold(ArrowUp);
    arcade.wait(1000);
    arcade.tap(&[ArrowLeft, ArrowDown]);
    arcade.assert_on(Activity::Finished);
    arcade.tap(&[Enter]);
    arcade.assert_on(Activity::Ready);
    assert_ne!(arcade.0.world().resource::<Start>().seed, 7);
}

#[test]
fn a_solved_puzzle_can_be_undone_or_tried_again() {
    let mut arcade = Arcade::with_levels("#@$ .#");
    arcade.tap(&[KeyD, KeyD, KeyU]);
    assert_eq!(arcade.status(), "Bamboo Poop | playing | Stage 1/1 | Steps 1 | Pushes 1");
    arcade.tap(&[KeyD, Home]);
    assert_eq!(arcade.status(), "Bamboo Poop | playing | Stage 1/1 | Steps 0 | Pushes 0");
}

#[test]
fn the_picker_reaches_any_of_5000_levels_and_explains_a_broken_one() {
    let mut arcade = Arcade::with_levels(&format!("#@$.#\n\n#@$#\n\n{}", "#@$.#\n\n".repeat(4998)));
    arcade.tap(&[KeyL, ArrowRight, Enter]);
    assert!(arcade.notices().starts_with("mine.sok, line 3: the numbers of boxes"));
    arcade.tap(&[PageDown, ArrowDown, Enter]);
    assert!(arcade.status().contains("| playing | Stage 25/5000"), "{}", arcade.status());
    arcade.tap(&[KeyL]);
    for digit in ["4", "3", "2", "1"] {
        arcade.key(Digit0, Some(digit), ButtonState::Pressed);
    }
    arcade.tap(&[Enter]);
    assert!(arcade.status().contains("| playing | Stage 4321/5000"));
}

#[test]
fn a_file_that_cannot_be_played_leaves_the_round_as_it_is() {
    let mut arcade = Arcade::playing("bombs");
    arcade.open("two.sok", "#@@$.#");
    assert!(arcade.status().starts_with("Bombs | playing"));
    assert_eq!(arcade.notices(), "two.sok, line 1: the board has a second player.");
}

#[test]
fn the_next_map_is_ready_before_it_is_asked_for_and_a_missing_one_is_waited_for() {
    let easy = Request { mode: Some("easy".into()), ..request("bombs") };
    let mut arcade = Arcade::asked_for(easy);
    let first = arcade.scene();
    arcade.queue_taps(&[KeyR]);
    arcade.0.update();
    arcade.assert_on(Activity::Playing);
    assert_ne!(arcade.scene(), first);
    arcade.queue_taps(&[KeyR, ArrowUp]);
    arcade.0.update();
    assert_eq!(arcade.status(), "Bombs | loading");
    arcade.frame(Duration::ZERO);
    arcade.assert_shows("Steps 0");
}

#[test]
fn a_level_without_a_solution_gets_its_par_from_the_solver() {
    let mut arcade = Arcade::with_levels("#######|#     #|# @$ .#|#     #|#######");
    arcade.find_par();
    arcade.assert_shows("Par 2");
    arcade.play("urrdLulldRRR");
    arcade.assert_shows("Pushes 4 | Par 2 | Stars 1");
}

#[test]
fn the_campaign_has_five_chapters_and_eight_lines_of_advice_and_no_name_twice() {
    let stages = AssetFiles::default().campaign().clone();
    let mut chapters =
        Vec::from_iter(stages.entries().iter().map(|it| it.chapter.as_ref().unwrap()));
    chapters.dedup();
    let names =
        std::collections::HashSet::<_>::from_iter(stages.entries().iter().flat_map(|it| &it.title));
    let advised = stages.entries().iter().take_while(|entry| entry.advice.is_some()).count();
    assert_eq!((chapters.len(), names.len(), advised), (5, 60, 8));
}

#[test]
fn arrows_cross_the_rows_of_the_menu_and_the_columns_of_a_dialog() {
    let walk = |arcade: &mut Arcade, keys: [KeyCode; 4]| {
        keys.map(|key| {
            arcade.tap(&[key]);
            arcade.0.world().resource::<Selection>().on(arcade.screen())
        })
    };
    let mut arcade = Arcade::playing("bamboo");
    arcade.resize(Vec2::new(640.0, 360.0));
    arcade.tap(&[Escape]);
    assert_eq!(walk(&mut arcade, [ArrowRight, ArrowUp, ArrowLeft, ArrowLeft]), [5, 4, 9, 4]);
    arcade.choose("Leave");
    arcade.tap(&[ArrowLeft]);
    assert_eq!(walk(&mut arcade, [ArrowLeft, ArrowUp, ArrowDown, ArrowDown]), [11, 3, 7, 3]);
}

#[test]
fn back_retraces_the_overlays_whatever_they_were_opened_from() {
    let mut arcade = Arcade::with_levels("#@$.#\n\n#.$@#");
    let mut trail = |keys: &[KeyCode]| {
        let screens = keys.iter().map(|&key| {
            arcade.tap(&[key]);
            format!("{:?}", arcade.screen())
        });
        Vec::from_iter(screens).join(" ")
    };
    assert_eq!(trail(&[KeyL, Escape]), "Levels Playing");
    assert_eq!(trail(&[Escape, KeyL, Escape, Escape]), "Paused Levels Paused Playing");
    assert_eq!(
        trail(&[KeyD, KeyL, Escape, KeyV, Escape]),
        "Finished Levels Finished Viewer Finished"
    );
}
