//! Puts phrases into words, by the Fluent files in `assets/languages/`. `docs/languages.md` says
//! how to write one.

mod file;
#[cfg(test)]
pub mod tests;

use std::{
    collections::HashMap,
    error::Error,
    fmt, io,
    sync::{Arc, LazyLock},
};

use fluent_bundle::{FluentArgs, FluentValue, concurrent::FluentBundle};
use unic_langid::LanguageIdentifier;

pub use file::LanguageFile;

use crate::{built_in::BUILT_IN, phrase::Phrase, text::printable};

/// The language that has every text, and that the command line speaks.
pub const ENGLISH: &str = "en";

static ENGLISH_FILE: LazyLock<LanguageFile> = LazyLock::new(|| {
    let text = String::from_utf8_lossy(BUILT_IN[&path_of(ENGLISH)]);
    LanguageFile::parse(text.into_owned()).expect("the tests read the built-in files")
});

static BUILT_IN_ENGLISH: LazyLock<Language> = LazyLock::new(|| Language::new(ENGLISH, []));

/// A level file names no ids, so its texts are found by their English wording.
static STAGE_TEXTS: LazyLock<HashMap<String, &str>> = LazyLock::new(|| {
    let ids = ENGLISH_FILE.ids().filter(|id| id.starts_with("stage-"));
    ids.map(|id| (BUILT_IN_ENGLISH.write(&id.into()), id)).collect()
});

/// Its clones are equal, and nothing else is.
#[derive(Clone)]
pub struct Language {
    code: Arc<str>,
    /// The first that has a text gives it.
    bundles: Arc<[FluentBundle<Arc<fluent_bundle::FluentResource>>]>,
}

#[derive(Clone, Copy, PartialEq)]
enum Medium {
    Screen,
    ScreenReader,
}

impl Language {
    /// Each file comes with the code of its own language, for its plurals. A text comes from the
    /// first that has it, and else from the built-in English.
    pub fn new<'a>(code: &str, files: impl IntoIterator<Item = (&'a str, LanguageFile)>) -> Self {
        let bundle = |(code, file): (&str, LanguageFile)| {
            let mut bundle = FluentBundle::new_concurrent(vec![code.parse().unwrap_or_default()]);
            // Those marks are for scripts that run from right to left, which the layout cannot do.
            bundle.set_use_isolating(false);
            bundle.add_resource_overriding(file.into_resource());
            bundle
        };
        let files = files.into_iter().chain([(ENGLISH, ENGLISH_FILE.clone())]);
        Self { code: code.into(), bundles: files.map(bundle).collect() }
    }

    pub fn code(&self) -> &str {
        &self.code
    }

    /// For the screen. It is one printable line, whatever the files and the phrase hold.
    pub fn write(&self, phrase: &Phrase) -> String {
        printable(&self.words(phrase, Medium::Screen))
    }

    /// For a screen reader, which gets a text's `.spoken` form where it has one.
    pub fn speak(&self, phrase: &Phrase) -> String {
        printable(&self.words(phrase, Medium::ScreenReader))
    }

    fn words(&self, phrase: &Phrase, medium: Medium) -> String {
        match phrase {
            Phrase::Text(id, values) => self.text(id, values, medium),
            Phrase::Number(number) => number.to_string(),
            Phrase::Verbatim(text) => text.clone(),
            Phrase::FromStage(text) => {
                STAGE_TEXTS.get(text).map_or_else(|| text.clone(), |id| self.text(id, &[], medium))
            }
            Phrase::Joined(parts, between) => {
                let parts = parts.iter().map(|part| self.words(part, medium));
                Vec::from_iter(parts.filter(|part| !part.is_empty())).join(between)
            }
        }
    }

    fn text(&self, id: &str, values: &[(&str, Phrase)], medium: Medium) -> String {
        let values = FluentArgs::from_iter(values.iter().map(|(name, value)| match value {
            Phrase::Number(number) => (*name, FluentValue::from(number)),
            other => (*name, self.words(other, medium).into()),
        }));
        let text = self.bundles.iter().find_map(|bundle| {
            let (message, mut errors) = (bundle.get_message(id)?, Vec::new());
            let spoken = message.get_attribute("spoken").filter(|_| medium == Medium::ScreenReader);
            let pattern = spoken.map(|spoken| spoken.value()).or(message.value())?;
            let text = bundle.format_pattern(pattern, Some(&values), &mut errors);
            errors.is_empty().then(|| text.replace('\n', " "))
        });
        debug_assert!(text.is_some(), "English has no text `{id}` for {values:?}");
        text.unwrap_or_else(|| id.to_owned())
    }
}

impl Default for Language {
    fn default() -> Self {
        BUILT_IN_ENGLISH.clone()
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.bundles, &other.bundles)
    }
}

/// Among the assets.
pub fn path_of(code: &str) -> String {
    format!("languages/{code}.ftl")
}

/// The code of the language that the asset at `path` holds, if it is named like one.
pub fn code_of(path: &str) -> Option<&str> {
    let code = path.strip_prefix("languages/")?.strip_suffix(".ftl")?;
    let is_code = |it: LanguageIdentifier| it.language.as_str().len() <= 3 && !code.contains('_');
    code.parse().is_ok_and(is_code).then_some(code)
}

/// The one of `codes` that serves somebody who asks for `wanted`, such as `ko` for `ko_KR.UTF-8`.
pub fn closest<'a>(wanted: &str, codes: &[&'a str]) -> Option<&'a str> {
    let wanted = wanted.trim().to_lowercase().replace(['_', '.', '@'], "-");
    let mut ever_wider = std::iter::successors(Some(&*wanted), |it| Some(it.rsplit_once('-')?.0));
    ever_wider.find_map(|wanted| codes.iter().copied().find(|&code| code == wanted))
}

/// In English, for the command line.
impl fmt::Display for Phrase {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(&BUILT_IN_ENGLISH.write(self))
    }
}

impl Error for Phrase {}

/// The system's own messages come in its words.
impl From<&io::Error> for Phrase {
    fn from(error: &io::Error) -> Self {
        let own = error.get_ref().and_then(|inner| inner.downcast_ref::<Self>());
        own.cloned().unwrap_or_else(|| Self::verbatim(error))
    }
}
