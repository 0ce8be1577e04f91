//! What is said of a round beside its game's title.

use crate::{
    calendar::Day,
    phrase::Phrase,
    round::{Speed, Start},
    text::excerpt,
};

/// In characters. A level file may have texts of any length.
const LONGEST_TITLE: usize = 40;
const LONGEST_ADVICE: usize = 70;

pub fn stage_title(title: &str) -> Phrase {
    Phrase::FromStage(excerpt(title, LONGEST_TITLE))
}

/// The stage's title, or whatever sets the round apart from its game's usual one.
pub fn subtitle(start: &Start) -> Option<Phrase> {
    let mode = Phrase::from(start.mode.title);
    match &start.stage {
        Some(stage) if start.practice.is_some() => Some(Phrase::list(
            stage.title.as_deref().map(stage_title).into_iter().chain(["practice-title".into()]),
        )),
        Some(stage) => stage.title.as_deref().map(stage_title),
        None if start.mode.is_daily => Some(Phrase::list(
            [mode].into_iter().chain(Day::of_seed(start.seed).map(Phrase::verbatim)),
        )),
        None if start.speed != Speed::default() => Some(Phrase::list([mode, start.speed.title()])),
        None => (start.mode.id != start.game.modes[0].id).then_some(mode),
    }
}

pub fn chapter(start: &Start) -> Option<Phrase> {
    start.stage.as_ref()?.chapter.as_deref().map(stage_title)
}

/// The title of the level file, or else of the game.
pub fn source(start: &Start) -> Phrase {
    if start.is_trial() {
        return "editor-title".into();
    }
    let own = start.stage.as_ref().and_then(|stage| {
        stage.collection.as_deref().filter(|&it| Some(it) != stage.title.as_deref())
    });
    own.map_or(start.game.title.into(), |title| Phrase::verbatim(excerpt(title, LONGEST_TITLE)))
}

pub fn advice(start: &Start) -> Option<Phrase> {
    Some(Phrase::FromStage(excerpt(start.stage.as_ref()?.advice.as_ref()?, LONGEST_ADVICE)))
}

/// The player's own themes go by the names of their folders.
pub fn theme_name(theme: &str) -> Phrase {
    match theme {
        "glyph" => "theme-glyph".into(),
        "pixel" => "theme-pixel".into(),
        "contrast" => "theme-contrast".into(),
        _ => excerpt(theme, 20).into(),
    }
}
