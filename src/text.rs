//! Reads other people's text, makes it safe to show, and fits it into little room.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};

/// As UTF-8, unless a byte order mark says otherwise.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    decode_as(UTF_8, bytes)
}

#[cfg(not(target_arch = "wasm32"))]
pub fn decode_as<'a>(encoding: &'static Encoding, bytes: &'a [u8]) -> Cow<'a, str> {
    encoding.decode(bytes).0
}

/// The browser has the same decoders, whose tables would be a large part of the download.
#[cfg(target_arch = "wasm32")]
pub fn decode_as<'a>(encoding: &'static Encoding, bytes: &'a [u8]) -> Cow<'a, str> {
    #[wasm_bindgen::prelude::wasm_bindgen]
    extern "C" {
        type TextDecoder;

        #[wasm_bindgen(constructor)]
        fn new(label: &str) -> TextDecoder;
        #[wasm_bindgen(method)]
        fn decode(decoder: &TextDecoder, bytes: &[u8]) -> String;
    }
    let encoding = Encoding::for_bom(bytes).map_or(encoding, |marked| marked.0);
    TextDecoder::new(encoding.name()).decode(bytes).into()
}

/// Replaces control characters, which could drive a terminal or break a line in two.
pub fn printable(text: &str) -> String {
    let breaks_line = |mark| matches!(mark, '\u{2028}' | '\u{2029}');
    text.replace(|it: char| it.is_control() || breaks_line(it) || is_direction_mark(it), "\u{fffd}")
}

/// Whether it is one of the invisible characters that make text run the other way.
pub fn is_direction_mark(mark: char) -> bool {
    matches!(mark, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The start of `text`, at most `limit` characters long and printable.
pub fn excerpt(text: &str, limit: usize) -> String {
    let mut start: String = text.chars().take(limit).collect();
    if start.len() < text.len() {
        start.pop();
        start.push('…');
    }
    printable(&start)
}

/// A title as the name of a file: `The Night Market` is `the-night-market`.
pub fn slug(title: &str) -> String {
    let words = title.split(|mark: char| !mark.is_alphanumeric()).filter(|word| !word.is_empty());
    Vec::from_iter(words).join("-").to_lowercase()
}

/// Like [`excerpt`], but it keeps the part where `name` differs from the closest of `others`.
pub fn telling_excerpt<'a>(
    name: &str,
    others: impl Iterator<Item = &'a str>,
    limit: usize,
) -> String {
    let shared =
        |other: &str| name.chars().zip(other.chars()).take_while(|it| it.0 == it.1).count();
    let difference = others.filter(|&other| other != name).map(shared).max().unwrap_or(0);
    let (length, head) = (name.chars().count(), limit / 3);
    if length <= limit || difference + 3 < limit {
        return excerpt(name, limit);
    }
    let room = limit.saturating_sub(head + 1);
    let tail = name.chars().skip(difference.saturating_sub(room / 3).min(length - room));
    format!("{}{}", excerpt(name, head + 1), excerpt(&String::from_iter(tail), room))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_excerpt_is_short_and_cannot_drive_a_terminal() {
        assert_eq!(excerpt("첫 번째", 4), "첫 번째");
        assert_eq!(excerpt("첫 번째", 3), "첫 …");
        assert_eq!(excerpt("\x1b[2J\n\u{202e}", 9), "\u{fffd}[2J\u{fffd}\u{fffd}");
    }

    #[test]
    fn long_names_are_cut_where_they_are_alike() {
        let names = [
            "The complete collection, part 1.sok",
            "The complete collection, part 2.sok",
            "The complete set of easy levels.sok",
            "Another rather long name.sok",
        ];
        assert_eq!(
            names.map(|name| telling_excerpt(name, names.into_iter(), 18)),
            [
                "The co… part 1.sok",
                "The co… part 2.sok",
                "The complete set …",
                "Another rather lo…"
            ]
        );
    }
}
