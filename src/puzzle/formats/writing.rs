//! Writes one level as a file that reads back the same.

use xml::escape::escape_str_attribute;

use super::collection;
use crate::{puzzle::Level, text::printable};

/// As text, unless its walls have such gaps that text would not show where the board ends.
pub fn write(level: &Level, title: Option<&str>, author: Option<&str>) -> String {
    let [title, author] = [title, author].map(|name| name.map(printable));
    let row = |row: String| if row.is_empty() { "-\n".to_owned() } else { row + "\n" };
    let board = String::from_iter(level.rows().into_iter().map(row));
    let entries = collection::read(&board).unwrap_or_default();
    if matches!(&entries[..], [entry] if entry.level.as_ref() == Ok(level)) {
        let tags = [("Title", title), ("Author", author)].into_iter();
        let tags = String::from_iter(tags.flat_map(|it| Some(format!("{}: {}\n", it.0, it.1?))));
        return if tags.is_empty() { board } else { format!("{board}\n{tags}") };
    }
    let [title, author] = [title, author].map(Option::unwrap_or_default);
    let [title, author] = [&title, &author].map(|name| escape_str_attribute(name));
    let rows = String::from_iter(level.rows().iter().map(|row| format!("<L>{row}</L>\n")));
    format!(
        "<SokobanLevels><LevelCollection><Level Id=\"{title}\" Copyright=\"{author}\">\n\
         {rows}</Level></LevelCollection></SokobanLevels>\n"
    )
}
