//! Something to tell a player, in no language yet. `language` puts it into words.

/// A `&'static str` stands for the id of a text in `assets/languages/`, and a `String` for itself.
#[derive(Clone, Debug, PartialEq)]
pub enum Phrase {
    /// The id of a text, and what goes into each of its placeholders.
    Text(&'static str, Vec<(&'static str, Phrase)>),
    /// A text can choose its plural by this.
    Number(u64),
    /// The same in every language: a name that somebody gave, a figure, or a key.
    Verbatim(String),
    /// A title or a note from a level file. Those of the built-in stages have translations.
    FromStage(String),
    /// Several, with this between them.
    Joined(Vec<Phrase>, &'static str),
}

/// `phrase!("count-steps", count = 3)` is the text with that id, with 3 as its `$count`.
macro_rules! phrase {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::phrase::Phrase::Text($id, vec![$((stringify!($name), $value.into())),*])
    };
}

pub(crate) use phrase;

impl Phrase {
    pub fn verbatim(text: impl ToString) -> Self {
        Self::Verbatim(text.to_string())
    }

    /// With commas between them.
    pub fn list(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::Joined(parts.into_iter().collect(), ", ")
    }

    /// With spaces between them.
    pub fn series(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::Joined(parts.into_iter().collect(), " ")
    }

    /// With a full stop. The cause of an error has none, so that other texts can hold it.
    pub fn sentence(self) -> Self {
        phrase!("join-sentence", words = self)
    }

    /// This cause, after the name of what it is wrong with.
    pub fn about(self, name: impl Into<Self>) -> Self {
        phrase!("error-in", name = name, cause = self)
    }

    pub fn on_line(self, line: usize) -> Self {
        phrase!("error-on-line", line = line, cause = self)
    }
}

impl Default for Phrase {
    fn default() -> Self {
        Self::Verbatim(String::new())
    }
}

impl From<&'static str> for Phrase {
    fn from(id: &'static str) -> Self {
        Self::Text(id, Vec::new())
    }
}

impl From<String> for Phrase {
    fn from(text: String) -> Self {
        Self::Verbatim(text)
    }
}

impl From<u32> for Phrase {
    fn from(number: u32) -> Self {
        Self::Number(number.into())
    }
}

impl From<usize> for Phrase {
    fn from(number: usize) -> Self {
        Self::Number(number as u64)
    }
}
