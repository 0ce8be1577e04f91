//! Chooses the language, by the settings or else by the system, and reads its files.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::AssetFiles;
use crate::{
    built_in::BUILT_IN,
    games::unknown_name,
    language::{self, ENGLISH, Language, LanguageFile},
    phrase::phrase,
    shell::state::{Notices, Settle, Settled},
    store::Preferences,
};

#[derive(Resource, Default, Deref, PartialEq)]
pub struct CurrentLanguage(Language);

/// As the system or the browser names them, the dearest first.
#[derive(Resource)]
pub struct SystemLanguages(pub Vec<String>);

/// The code of a language that no font has the letters of, until another is chosen.
#[derive(Resource, Default)]
pub struct Undrawable(pub Option<String>);

/// The languages that there are, and what decides between them.
#[derive(SystemParam)]
pub struct Languages<'w> {
    files: Res<'w, AssetFiles>,
    system: Res<'w, SystemLanguages>,
    undrawable: Res<'w, Undrawable>,
}

impl Languages<'_> {
    fn codes(&self) -> Vec<&str> {
        self.files.paths_under("languages/").into_iter().filter_map(language::code_of).collect()
    }

    /// `None` if the preferences name one that there is no file for.
    fn find(&self, preferences: &Preferences) -> Option<&str> {
        let codes = self.codes();
        if !preferences.language.is_empty() {
            return language::closest(&preferences.language, &codes);
        }
        self.system.0.iter().find_map(|wanted| language::closest(wanted, &codes)).or(Some(ENGLISH))
    }

    pub fn chosen(&self, preferences: &Preferences) -> &str {
        self.find(preferences)
            .filter(|&code| self.undrawable.0.as_deref() != Some(code))
            .unwrap_or(ENGLISH)
    }

    /// In the order of their codes. It goes on from one that could not be shown, too.
    pub fn after(&self, preferences: &Preferences, steps: i32) -> &str {
        let (codes, chosen) = (self.codes(), self.find(preferences).unwrap_or(ENGLISH));
        let place = codes.iter().position(|&code| code == chosen).unwrap_or(0) as i32;
        codes[(place + steps).rem_euclid(codes.len() as i32) as usize]
    }

    /// Whether there may be other languages now, or the system may want another.
    pub fn is_changed(&self) -> bool {
        self.files.is_changed() || self.system.is_changed() || self.undrawable.is_changed()
    }

    /// Whether the page has yet to download it.
    pub fn is_awaited(&self, code: &str) -> bool {
        self.files.awaited.contains(&language::path_of(code))
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CurrentLanguage>().init_resource::<Undrawable>();
    let is_outdated =
        |it: Languages, chosen: Res<Preferences>| it.is_changed() || chosen.is_changed();
    app.add_systems(
        Settled,
        (try_again, follow).chain().run_if(is_outdated).before(Settle::Measure),
    );
}

fn try_again(
    preferences: Res<Preferences>,
    mut chosen: Local<String>,
    mut undrawable: ResMut<Undrawable>,
) {
    if std::mem::replace(&mut *chosen, preferences.language.clone()) != preferences.language {
        undrawable.0 = None;
    }
}

fn follow(
    (languages, preferences): (Languages, Res<Preferences>),
    mut followed: Local<Option<String>>,
    (mut current, mut notices): (ResMut<CurrentLanguage>, ResMut<Notices>),
) {
    let wanted = &preferences.language;
    let is_new_choice = followed.replace(wanted.clone()).as_ref() != Some(wanted);
    if is_new_choice && languages.find(&preferences).is_none() {
        let known = languages.codes().into_iter();
        let cause = unknown_name("request-language".into(), wanted, known);
        notices.post(phrase!("notice-english", cause = cause));
    }
    let code = languages.chosen(&preferences);
    if (is_new_choice || languages.is_changed()) && !languages.is_awaited(code) {
        current.set_if_neq(CurrentLanguage(languages.files.language(code, &mut notices)));
    }
}

impl AssetFiles {
    /// The player's file comes first. What it lacks is taken from the built-in one, or from English.
    fn language(&self, code: &str, notices: &mut Notices) -> Language {
        let mut files = Vec::new();
        if code != ENGLISH {
            let built_in = BUILT_IN.get(&language::path_of(code));
            files.extend(self.own_language(code, notices));
            files.extend(built_in.and_then(|bytes| Some((code, LanguageFile::read(bytes).ok()?))));
        }
        files.extend(self.own_language(ENGLISH, notices));
        files.first().map_or_else(Language::default, |first| Language::new(first.0, files.clone()))
    }

    pub(super) fn own_language<'a>(
        &self,
        code: &'a str,
        notices: &mut Notices,
    ) -> Option<(&'a str, LanguageFile)> {
        let path = Some(language::path_of(code)).filter(|path| self.is_replaced(path))?;
        Some((code, self.load(&path, notices, LanguageFile::read)?))
    }
}
