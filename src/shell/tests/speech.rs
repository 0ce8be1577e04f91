use bevy::prelude::KeyCode::*;

use super::*;
use crate::{
    shell::{
        input::{Device, Legend},
        speech::{Announcement, SpokenNotices, SpokenScreen},
    },
    store::Binding,
};

const ROOM: &str = "#######\n#@$ . #\n# *   #\n#######";

impl Arcade {
    fn announcement(&self) -> &str {
        &self.0.world().resource::<Announcement>().0
    }

    fn spoken(&self) -> &SpokenScreen {
        self.0.world().resource()
    }

    fn hear(&mut self, key: KeyCode) -> &str {
        self.tap(&[key]);
        self.announcement()
    }
}

#[test]
fn a_screen_tells_its_title_and_the_selected_choice_with_its_value() {
    let mut arcade = Arcade::menu();
    arcade.choose("Settings");
    arcade.tap(&[ArrowDown, ArrowDown, ArrowLeft]);
    assert_eq!(
        [&arcade.spoken().title, &arcade.spoken().choice],
        ["Settings", "Music, 80%, 3 of 12"]
    );
    arcade.prefer(|it| it.language = "ko".into());
    assert_eq!(arcade.spoken().title, "설정");
}

#[test]
fn a_result_is_told_with_its_verdict_and_figures() {
    let mut arcade = Arcade::playing("bamboo");
    assert_eq!(arcade.spoken().title, "Bamboo Poop, stage 1 of 60, Morning Chore");
    arcade.play("rRR");
    arcade.wait(1000);
    let SpokenScreen { title, details, choice } = arcade.spoken();
    assert_eq!(title, "Solved! 3 stars");
    assert!(details.contains("Steps 3"), "{details}");
    assert!(details.contains("Next stage: Enter") && choice.is_empty(), "{details}");
}

#[test]
fn each_move_says_what_happened() {
    let mut arcade = Arcade::with_levels(ROOM);
    for (key, said) in [
        (ArrowUp, "Cannot go up: wall."),
        (KeyU, "Nothing changed."),
        (ArrowRight, "Poop pushed right, to row 2, column 4."),
        (ArrowDown, "Cannot go down: Poop on Bin, wall."),
        (ArrowLeft, "Went left, to row 2, column 2."),
        (KeyU, "Undone. You are at row 2, column 3."),
        (KeyY, "Redone. You are at row 2, column 2."),
        (Home, "Back at the start, at row 2, column 2."),
        (ArrowRight, "Poop pushed right, to row 2, column 4."),
        (ArrowRight, "Poop pushed right, to row 2, column 5. Bin filled, 2 of 2."),
    ] {
        assert_eq!(arcade.hear(key), said);
    }
}

#[test]
fn a_new_map_has_a_title_of_its_own_and_nothing_is_left_to_say_of_the_old_one() {
    let mut arcade = Arcade::playing("bombs");
    assert_eq!(arcade.spoken().title, "Bombs, Map 7");
    assert_ne!(arcade.hear(KeyB), "");
    assert_eq!(arcade.hear(KeyR), "");
    assert_ne!(arcade.spoken().title, "Bombs, Map 7");
}

#[test]
fn a_hint_is_spoken() {
    let mut arcade = Arcade::with_levels(ROOM);
    arcade.tap(&[KeyH]);
    arcade.think();
    assert_eq!(arcade.announcement(), "Hint: the Poop at row 2, column 3 goes right.");
}

#[test]
fn a_key_names_what_is_round_the_player_and_reads_the_rows() {
    let reading = "Panda: row 2, column 2. Next to you, up: wall, right: Poop, down: floor, left: wall. \
        Row 1: wall times 7. Row 2: wall, Panda, Poop, floor, Bin, floor, wall. \
        Row 3: wall, floor, Poop on Bin, floor times 3, wall. Row 4: wall times 7.";
    let mut arcade = Arcade::with_levels(ROOM);
    assert!(arcade.hear(KeyB).starts_with(reading), "{}", arcade.announcement());

    // A finger and a gamepad have no such key.
    arcade.tap(&[ArrowUp, Escape]);
    arcade.choose("Read the board");
    assert!(arcade.is_on(Activity::Playing) && arcade.announcement().starts_with(reading));
}

#[test]
fn a_tall_board_is_read_in_parts() {
    let mut arcade = Arcade::with_levels(&format!("###\n#@#\n#$#\n{}#.#\n###", "# #\n".repeat(20)));
    assert!(arcade.hear(KeyB).ends_with("Row 20: wall, floor, wall. Ask again for the next rows."));
    assert!(arcade.hear(KeyB).starts_with("Row 21:"));
    assert!(arcade.hear(KeyB).starts_with("Panda:"));
}

#[test]
fn a_player_who_had_given_b_to_another_command_keeps_it_and_reads_with_another_key() {
    let mut arcade = Arcade::with_levels(ROOM);
    let binding = Binding { key: "b".into(), label: "B".into() };
    arcade.prefer(|it| drop(it.keys.insert("undo".into(), binding)));
    assert_eq!(arcade.hear(KeyB), "Nothing changed.");
    assert!(arcade.spoken().details.contains("Read the board: F"), "{}", arcade.spoken().details);
    assert!(arcade.hear(KeyF).starts_with("Panda:"));
}

#[test]
fn a_notice_that_is_repeated_is_a_new_one_and_a_finger_is_told_of_no_keys() {
    let mut arcade = Arcade::with_levels(ROOM);
    let mut echo = || {
        arcade.0.world_mut().resource_mut::<Notices>().echo("notice-copied");
        arcade.frame(Duration::ZERO);
        arcade.0.world().resource::<SpokenNotices>().0[0].clone()
    };
    let (first, second) = (echo(), echo());
    assert!(first.0 != second.0 && [first.1, second.1] == ["Copied."; 2]);

    arcade.play("rr");
    arcade.wait(1000);
    arcade.0.world_mut().resource_mut::<Legend>().device = Device::Touch;
    arcade.frame(Duration::ZERO);
    assert!(arcade.spoken().details.ends_with("Menu: Back."), "{}", arcade.spoken().details);
}
