use bevy::prelude::KeyCode::*;

use super::*;
use crate::{
    Direction,
    shell::{files::SystemLanguages, runtime::awake::HasDrawn},
};

impl Arcade {
    fn on_system(languages: &[&str], storage: &Flaky) -> Self {
        let mut arcade = Self::on(storage, None);
        let languages = SystemLanguages(languages.iter().map(ToString::to_string).collect());
        arcade.0.insert_resource(languages);
        arcade.frame(Duration::ZERO);
        arcade
    }

    fn in_own_words(&self, id: &'static str) -> String {
        self.0.world().resource::<CurrentLanguage>().write(&id.into())
    }
}

#[test]
fn the_language_follows_the_system_until_the_player_chooses() {
    let storage = Flaky::default();
    assert_eq!(Arcade::on_system(&["fr-FR", "C"], &storage).in_own_words("do-back"), "Back");
    let mut arcade = Arcade::on_system(&["fr-FR", "ko-KR", "en"], &storage);
    assert_eq!((&*arcade.in_own_words("language-name"), &*arcade.notices()), ("한국어", ""));
    arcade.choose("Settings");
    arcade.choose("Language");
    assert_eq!(arcade.in_own_words("language-name"), "English");
    arcade.wait(2000);
    assert_eq!(Arcade::on_system(&["ko-KR"], &storage).in_own_words("language-name"), "English");
}

#[test]
fn the_status_line_stays_english() {
    let mut arcade = Arcade::playing("bamboo");
    let english = arcade.status().to_owned();
    arcade.prefer(|it| it.language = "ko".into());
    arcade.play("r");
    arcade.tap(&[KeyU]);
    assert_eq!((&*arcade.in_own_words("language-name"), arcade.status()), ("한국어", &*english));
}

#[test]
fn an_unknown_language_gets_a_notice_and_english() {
    let mut arcade = Arcade::on_system(&["ko"], &default());
    arcade.prefer(|it| it.language = "klingon".into());
    let notice =
        "The game is in English, because there is no language `klingon`. Choose from: en, ko.";
    assert_eq!((&*arcade.notices(), &*arcade.in_own_words("do-back")), (notice, "Back"));
}

#[test]
fn one_file_adds_a_language_and_an_edit_shows_at_once() {
    let mut arcade = Arcade::menu();
    arcade.add_asset("languages/fr.ftl", "do-back = Retour");
    arcade.choose("Settings");
    arcade.choose("Language");
    assert_eq!(["do-back", "do-help"].map(|id| arcade.in_own_words(id)), ["Retour", "Help"]);
    arcade.add_asset("languages/fr.ftl", "do-back = Arrière");
    assert_eq!(arcade.in_own_words("do-back"), "Arrière");

    arcade.add_asset("languages/fr.ftl", "do-back = Retour\n\ndo-help = { Aide");
    assert!(
        arcade.notices().starts_with("languages/fr.ftl is left out: line 3:"),
        "{}",
        arcade.notices()
    );
    assert_eq!(arcade.in_own_words("do-back"), "Back");
}

#[test]
fn a_notice_lasts_as_long_whatever_its_bytes() {
    let lasts = |letter: &str| {
        let mut arcade = Arcade::menu();
        arcade
            .0
            .insert_resource(HasDrawn)
            .world_mut()
            .resource_mut::<Notices>()
            .post(letter.repeat(90));
        let is_shown = |_: &u32| {
            arcade.wait(100);
            !arcade.notices().is_empty()
        };
        (0..200).take_while(is_shown).count()
    };
    assert!(lasts("가") == lasts("a") && lasts("a") < 200);
}

#[test]
fn with_a_korean_input_method_every_key_does_what_the_screen_says() {
    let mut arcade = Arcade::with_levels("#@  $ .#");
    let mut press = |key_code, logical_key| {
        let (state, window) = (ButtonState::Pressed, Entity::PLACEHOLDER);
        let input =
            KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window };
        arcade.send(WindowEvent::KeyboardInput(input));
    };
    // The key that turns it on is the right Alt, and its release never comes.
    press(AltRight, Key::HangulMode);
    press(KeyD, Key::Character("ㅇ".into()));
    press(KeyU, Key::Process);
    press(KeyY, Key::Character("ㅛ".into()));
    arcade.frame(Duration::ZERO);
    let actions = Vec::from_iter(arcade.log().actions());
    assert_eq!(actions, [Action::Move(Direction::Right), Action::Undo, Action::Redo]);
}

#[test]
fn the_text_size_goes_in_steps_up_to_200_and_is_saved() {
    let storage = Flaky::default();
    let mut arcade = Arcade::on(&storage, None);
    arcade.choose("Settings");
    arcade.choose("Text size");
    assert!(arcade.choices().contains(&"Text size 125%".into()));
    arcade.tap(&[ArrowRight; 9]);
    arcade.wait(2000);
    assert_eq!(Store::on(storage.clone()).preferences().text_size, 200);
    arcade.choose("Text size");
    assert!(arcade.choices().contains(&"Text size 100%".into()));
}
