//! The fonts, and what happens when they lack a letter.
//!
//! The game's own has no Hangul, Chinese or Japanese. The desktop falls back to the system's fonts.
//! A page has none of those. It begins with a part of the game's font, and fetches what
//! [`LettersWanted`] asks for.

use std::collections::{BTreeSet, HashSet};

use bevy::{prelude::*, text::ComputedTextBlock};

use super::pen::WORD_JOINER;
use crate::{
    phrase::phrase,
    round::RoundBegan,
    shell::{
        files::{CurrentLanguage, Undrawable},
        runtime::awake::Awake,
        screens::Layout,
        state::Notices,
    },
};

/// A text on the screen has these letters, and no font does.
#[derive(Event)]
pub struct LettersWanted(pub String);

/// The platform has added whatever fonts it has for those letters.
#[derive(Event)]
pub struct FontsSought(pub String);

/// No font has these even so.
#[derive(Event)]
struct LettersLacking(String);

#[derive(Resource, Default)]
pub(super) struct MissingLetters {
    asked_for: HashSet<char>,
    /// Those that were answered, and have not been looked at since.
    sought: HashSet<char>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MissingLetters>();
    #[cfg(not(target_arch = "wasm32"))]
    app.add_systems(Startup, (|| dejavu::sans_mono::regular().to_vec()).pipe(set_font));
    // A font that could not be fetched before may arrive now.
    app.add_observer(|_: On<RoundBegan>, mut missing: ResMut<MissingLetters>| {
        missing.asked_for.clear()
    });
    app.add_observer(look_again).add_observer(explain);
    app.add_systems(PostUpdate, find_missing.after(bevy::ui::UiSystems::PostLayout));
    #[cfg(not(target_arch = "wasm32"))]
    app.add_observer(|wanted: On<LettersWanted>, mut commands: Commands| {
        commands.trigger(FontsSought(wanted.0.clone()));
    });
}

pub fn set_font(In(bytes): In<Vec<u8>>, mut fonts: ResMut<Assets<Font>>) {
    fonts
        .insert(AssetId::default(), Font::from_bytes(bytes))
        .expect("the default id is always valid");
}

/// Adds a font for the letters that the others lack.
#[cfg(target_arch = "wasm32")]
pub fn add_font(
    In(bytes): In<Vec<u8>>,
    (mut fonts, mut count): (ResMut<bevy::text::FontCx>, Local<u32>),
    mut layout: ResMut<Layout>,
) {
    use parley::fontique::{FontInfoOverride, Script};
    // Of one family only one font would be tried, and these are all parts of the same.
    *count += 1;
    let name = format!("fallback {}", *count);
    let renaming = FontInfoOverride { family_name: Some(&name), ..default() };
    let families = fonts.collection.register_fonts(bytes.into(), Some(renaming));
    // The fallbacks of this script are the last resort of every other.
    fonts.collection.append_fallbacks(Script::from_bytes(*b"Hani"), families.iter().map(|it| it.0));
    // So that every text is built again.
    layout.set_changed();
}

fn look_again(
    sought: On<FontsSought>,
    (mut missing, mut layout): (ResMut<MissingLetters>, ResMut<Layout>),
    mut awake: ResMut<Awake>,
) {
    missing.sought.extend(sought.0.chars());
    layout.set_changed();
    awake.keep();
}

pub(super) fn find_missing(
    texts: Query<(&Text, &ComputedTextBlock), Changed<ComputedTextBlock>>,
    (language, mut missing): (Res<CurrentLanguage>, ResMut<MissingLetters>),
    mut commands: Commands,
) {
    if language.is_changed() {
        *missing = default();
    }
    let mut boxed = BTreeSet::new();
    for (text, block) in texts.iter().filter(|(text, _)| !text.is_ascii()) {
        for run in block.buffer().lines().flat_map(|line| Vec::from_iter(line.runs())) {
            // Glyph 0 of any font is the box that stands for a letter that it lacks.
            let missed = run.clusters().filter(|it| it.glyphs().any(|glyph| glyph.id == 0));
            let marks = missed.filter_map(|it| text.get(it.text_range())).flat_map(str::chars);
            boxed.extend(marks.filter(|&mark| mark != WORD_JOINER));
        }
    }
    let lacking = String::from_iter(boxed.iter().filter(|mark| missing.sought.remove(mark)));
    let wanted = String::from_iter(boxed.iter().filter(|&&mark| missing.asked_for.insert(mark)));
    if !lacking.is_empty() {
        commands.trigger(LettersLacking(lacking));
    }
    if !wanted.is_empty() {
        commands.trigger(LettersWanted(wanted));
    }
}

fn explain(
    lacking: On<LettersLacking>,
    (language, mut undrawable): (Res<CurrentLanguage>, ResMut<Undrawable>),
    (mut notices, mut awake): (ResMut<Notices>, ResMut<Awake>),
    mut has_told: Local<bool>,
) {
    let notice = phrase!("notice-no-font");
    // If even this could not be read, the player could not find the way back to English.
    if language.write(&notice).contains(|mark| lacking.0.contains(mark)) {
        notices.post(phrase!("notice-no-font-for-language", code = language.code().to_owned()));
        undrawable.0 = Some(language.code().to_owned());
    } else if !std::mem::replace(&mut *has_told, true) {
        notices.post(notice);
    }
    awake.keep();
}
