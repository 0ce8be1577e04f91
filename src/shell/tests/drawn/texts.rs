//! What the texts on the screens say, and how they look.

use std::collections::BTreeSet;

use bevy::text::ComputedTextBlock;

use super::{scenes::scenes, *};
use crate::{
    games::GAMES,
    shell::{
        speech::SpokenScreen,
        ui::{Highlight, WORD_JOINER},
    },
};

/// The least that WCAG allows for small text.
const LEAST_CONTRAST: f32 = 4.5;

impl Arcade {
    /// The lines of each text, as they are wrapped.
    fn lines(&mut self) -> Vec<Vec<String>> {
        let lines_of = |(node, text): (Entity, Text), world: &World| {
            let lines = world.get::<ComputedTextBlock>(node).unwrap().buffer().lines();
            lines.map(|line| text[line.text_range()].replace(WORD_JOINER, "")).collect()
        };
        self.visible::<Text>().into_iter().map(|it| lines_of(it, self.0.world())).collect()
    }

    /// The lowest ratio between a text and what may be behind it.
    fn contrast_of(&self, text: Entity) -> f32 {
        let world = self.0.world();
        let over =
            |back: Srgba, front: Color| back.mix(&front.with_alpha(1.0).into(), front.alpha());
        let mut backs = vec![Srgba::from(world.resource::<ClearColor>().0)];
        for node in Vec::from_iter(self.ancestors(text)).into_iter().rev() {
            let mut fills = vec![world.get::<BackgroundColor>(node).unwrap().0];
            fills.extend(world.get::<Highlight>(node).map(|it| it.colours(true).0));
            backs = backs
                .iter()
                .flat_map(|&back| fills.iter().map(move |&it| over(back, it)))
                .collect();
        }
        let ink = world.get::<TextColor>(text).unwrap().0;
        backs.into_iter().map(|back| contrast(over(back, ink), back)).fold(f32::MAX, f32::min)
    }
}

fn contrast(one: Srgba, other: Srgba) -> f32 {
    let [one, other] = [one, other].map(|it| it.luminance() + 0.05);
    one.max(other) / one.min(other)
}

/// Where there is room the setting doubles the text, and nowhere does it make it smaller.
fn check_text_sizes(name: &str, arcade: &mut Arcade) {
    for size in SIZES {
        let mut smallest_at = |percent| {
            arcade.prefer(|it| it.text_size = percent);
            arcade.show_at(size, Tool::Mouse);
            let fonts = arcade.visible::<TextFont>().into_iter();
            let pixels = |(_, font): (_, TextFont)| font.font_size.eval(Vec2::ZERO, 0.0);
            fonts.map(pixels).fold(f32::MAX, f32::min)
        };
        let (large, usual) = (smallest_at(200), smallest_at(100));
        let is_roomy = size == SIZES[3] && ["settings", "pause", "help", "records"].contains(&name);
        let least = if is_roomy { 2.0 } else { 1.0 };
        assert!(large >= least * usual, "{name}, {size}: from {usual} to {large}");
    }
}

fn check_contrast_in_every_theme(name: &str, arcade: &mut Arcade, themes: &BTreeSet<&str>) {
    for (theme, tool) in themes.iter().flat_map(|it| [(it, Tool::Mouse), (it, Tool::Finger)]) {
        arcade.prefer(|it| {
            it.themes = GAMES.iter().map(|game| (game.id.into(), theme.to_string())).collect()
        });
        arcade.show_at(SIZES[3], tool);
        for (text, words) in arcade.visible::<Text>() {
            let ratio = arcade.contrast_of(text);
            assert!(ratio >= LEAST_CONTRAST, "{name}, {theme}: `{}` has {ratio}", words.0);
        }
    }
}

/// The words that are shown or spoken, and come from no language file.
fn stray_words(name: &str, arcade: &mut Arcade) -> BTreeSet<String> {
    let mut strays = BTreeSet::new();
    arcade.speak_made_up();
    for tool in [Tool::Mouse, Tool::Finger] {
        arcade.show_at(SIZES[3], tool);
        let SpokenScreen { title, details, choice } =
            arcade.0.world().resource::<SpokenScreen>().clone();
        assert!(!title.is_empty(), "{name} tells no title");
        assert_eq!(choice.is_empty(), arcade.page().choices.is_empty(), "{name}");
        for text in arcade.lines().concat().into_iter().chain([title, details, choice]) {
            let words = text.split(|it: char| !it.is_ascii_alphabetic());
            strays.extend(words.filter(|word| word.len() > 1).map(str::to_owned));
        }
    }
    strays
}

/// One walk serves all three, because reaching a scene takes far longer than checking it.
#[test]
fn every_text_can_be_enlarged_has_enough_contrast_and_comes_from_the_language_files() {
    let (files, mut strays) = (AssetFiles::default(), BTreeSet::new());
    let folders = files.paths_under("themes/").into_iter().filter_map(|it| it.split('/').nth(1));
    let all_themes = BTreeSet::from_iter(folders);
    for (name, mut arcade) in scenes() {
        check_text_sizes(name, &mut arcade);
        let themes = arcade.0.world().resource::<Preferences>().themes.clone();
        check_contrast_in_every_theme(name, &mut arcade, &all_themes);
        arcade.prefer(|it| it.themes = themes);
        strays.extend(stray_words(name, &mut arcade));
    }
    let sprites = GAMES.iter().flat_map(|game| game.all_sprites());
    sprites.flat_map(|sprite| sprite.name.split('_')).for_each(|word| _ = strays.remove(word));
    // The letters on keys, and the names in the sample's own level file. The gallery names files.
    assert_eq!(Vec::from_iter(strays), ["AD", "AWD", "First", "WASD", "sample", "sok"]);
}

#[test]
fn contrast_is_measured_as_wcag_does() {
    let grey = |light| Srgba::rgb_u8(light, light, light);
    assert!(contrast(grey(0x76), Srgba::WHITE) > LEAST_CONTRAST);
    assert!(contrast(grey(0x77), Srgba::WHITE) < LEAST_CONTRAST);
}

#[test]
fn korean_wraps_between_words() {
    let mut arcade = Arcade::drawn(Launch { request: Some(request("bamboo")), ..default() }, false);
    arcade.prefer(|it| it.language = "ko".into());
    arcade.tap(&[KeyCode::F1]);
    arcade.show_at(SIZES[0], Tool::Mouse);
    let texts = arcade.lines();
    let broken = Vec::from_iter(texts.iter().flat_map(|lines| &lines[..lines.len().max(1) - 1]));
    assert!(broken.len() > 1 && broken.iter().all(|line| line.ends_with(' ')), "{broken:?}");
}

#[test]
fn a_title_in_hangul_chinese_or_japanese_is_drawn_and_letters_without_a_font_are_told_of_once() {
    let mut arcade = Arcade::drawn(default(), false);
    let mut notices_for = |title: &str| {
        arcade.0.insert_resource(Notices::default());
        arcade.open("mine.sok", &format!("#@ $ .#\nTitle: {title}"));
        arcade.show_at(SIZES[3], Tool::Mouse);
        assert!(arcade.lines().iter().any(|lines| lines.concat().contains(title)));
        arcade.notices()
    };
    assert!(!notices_for("뷁 창고 仓库 倉庫番 そうこ").contains("boxes"));
    // Unicode has given these no meaning, so no system has them.
    assert!(notices_for("\u{50000}").contains("Some letters show as boxes"));
    assert!(!notices_for("\u{50001}").contains("boxes"));

    arcade.open("mine.sok", "#@ $ .#\nTitle: \u{1112}\u{1161}\u{11ab}");
    arcade.settle();
    assert!(arcade.lines().concat().contains(&"한".to_owned()));
}

#[test]
fn a_language_that_cannot_be_drawn_gives_way_to_english_and_settings_leads_past_it() {
    let mut arcade = Arcade::drawn(default(), false);
    arcade.add_asset("languages/fr.ftl", "settings-title = \u{50000}\nnotice-no-font = \u{50000}");
    arcade.choose("Settings");
    for shown in ["en", "ko"] {
        arcade.choose("Language");
        arcade.settle();
        assert_eq!(arcade.0.world().resource::<CurrentLanguage>().code(), shown);
        assert!(arcade.notices().contains("no font was found for the language `fr`"));
    }
}
