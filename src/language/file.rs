//! Reads one language file, and checks what Fluent would pass over in silence.

use std::{collections::BTreeSet, sync::Arc};

use fluent_bundle::FluentResource;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Message, Pattern, PatternElement};

use super::ENGLISH_FILE;
use crate::{
    phrase::{Phrase, phrase},
    text::{decode, excerpt},
};

const LARGEST_KIB: usize = 512;
const LONGEST_TEXT: usize = 2_000;
/// The parser calls itself for each bracket inside another, and has no limit of its own.
const MOST_BRACKETS: usize = 50;

#[derive(Clone)]
pub struct LanguageFile(Arc<FluentResource>);

impl LanguageFile {
    /// An error names the first line that is at fault.
    pub fn read(bytes: &[u8]) -> Result<Self, Phrase> {
        if bytes.len() > LARGEST_KIB << 10 {
            return Err(phrase!("file-too-large", limit = format!("{LARGEST_KIB} KiB")));
        }
        let text = decode(bytes).replace("\r\n", "\n").replace('\r', "\n");
        if let Some(at) = text.find(char::REPLACEMENT_CHARACTER) {
            return Err(phrase!("language-not-utf-8").on_line(line_at(&text, at)));
        }
        check_sizes(&text)?;
        let file = Self::parse(text)?;
        file.check_placeholders().map(|()| file)
    }

    pub(super) fn parse(text: String) -> Result<Self, Phrase> {
        FluentResource::try_new(text).map(|it| Self(it.into())).map_err(|(file, errors)| {
            // The error may be noticed lines after the text that has it.
            let at = errors[0].slice.as_ref().unwrap_or(&errors[0].pos).start;
            phrase!("language-syntax").on_line(line_at(file.source(), at))
        })
    }

    pub(super) fn into_resource(self) -> Arc<FluentResource> {
        self.0
    }

    pub(super) fn ids(&self) -> impl Iterator<Item = &str> {
        self.messages().map(|message| message.id.name)
    }

    pub(super) fn messages(&self) -> impl Iterator<Item = &Message<&str>> {
        self.0.entries().filter_map(|it| if let Entry::Message(it) = it { Some(it) } else { None })
    }

    fn check_placeholders(&self) -> Result<(), Phrase> {
        for message in self.messages() {
            let refusal = |cause: Phrase| {
                let source = self.0.source();
                // The id is a part of the source.
                let at = message.id.name.as_ptr().addr() - source.as_ptr().addr();
                Err(cause.on_line(line_at(source, at)))
            };
            let Some(own) = placeholders(message) else { return refusal("language-syntax".into()) };
            let english = ENGLISH_FILE.messages().find(|it| it.id == message.id);
            let known = english.and_then(placeholders);
            if let Some(stray) = known.and_then(|known| own.difference(&known).next().copied()) {
                return refusal(phrase!("language-placeholder", name = excerpt(stray, 40)));
            }
        }
        Ok(())
    }
}

fn line_at(text: &str, at: usize) -> usize {
    1 + text.bytes().take(at).filter(|&byte| byte == b'\n').count()
}

/// A line such as `id =` ends whatever came before it, however that is nested.
fn check_sizes(text: &str) -> Result<(), Phrase> {
    let is_id = |id: &str| id.trim_end().chars().all(|it| it.is_ascii_alphanumeric() || it == '-');
    let (mut length, mut brackets) = (0, 0);
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.starts_with('#')) {
        if line.split_once('=').is_some_and(|(id, _)| !id.trim().is_empty() && is_id(id)) {
            (length, brackets) = (0, 0);
        }
        length += line.chars().count();
        brackets += line.matches(['{', '(']).count();
        if length > LONGEST_TEXT || brackets > MOST_BRACKETS {
            let cause =
                phrase!("language-too-long", length = LONGEST_TEXT, brackets = MOST_BRACKETS);
            return Err(cause.on_line(number));
        }
    }
    Ok(())
}

/// The names of a text's placeholders, or `None` if it holds something that the game has no use for.
pub(super) fn placeholders<'a>(message: &Message<&'a str>) -> Option<BTreeSet<&'a str>> {
    let mut names = BTreeSet::new();
    let patterns = message.value.iter().chain(message.attributes.iter().map(|it| &it.value));
    patterns.into_iter().try_for_each(|pattern| collect(pattern, &mut names)).map(|()| names)
}

fn collect<'a>(pattern: &Pattern<&'a str>, names: &mut BTreeSet<&'a str>) -> Option<()> {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (inline, variants) = match expression {
            Expression::Inline(inline) => (inline, &[][..]),
            Expression::Select { selector, variants } => (selector, &variants[..]),
        };
        match inline {
            InlineExpression::VariableReference { id } => drop(names.insert(id.name)),
            InlineExpression::StringLiteral { .. } | InlineExpression::MessageReference { .. } => {}
            _ => return None,
        }
        variants.iter().try_for_each(|variant| collect(&variant.value, names))?;
    }
    Some(())
}
