//! Writes a level so that it reads back the same.

use xml::escape::escape_str_attribute;

use super::collection;
use crate::{
    puzzle::{Level, moves, push::Step},
    text::printable,
};

const MOVES_ON_A_LINE: usize = 70;

/// `None` if its walls have such gaps that text would not show where the board ends.
fn as_text(level: &Level, title: Option<&str>, author: Option<&str>) -> Option<String> {
    let row = |row: String| if row.is_empty() { "-\n".to_owned() } else { row + "\n" };
    let board = String::from_iter(level.rows().into_iter().map(row));
    let entries = collection::read(&board).unwrap_or_default();
    let tags = [("Title", title), ("Author", author)].into_iter();
    let tags =
        String::from_iter(tags.flat_map(|it| Some(format!("{}: {}\n", it.0, printable(it.1?)))));
    matches!(&entries[..], [entry] if entry.level.as_ref() == Ok(level))
        .then(|| if tags.is_empty() { board } else { format!("{board}\n{tags}") })
}

/// One level of a `.sok` file, with the blank line that parts it from the next. `None` if text
/// cannot hold it.
pub fn write_in_collection(
    level: &Level,
    (title, author): (Option<&str>, Option<&str>),
    solutions: &[Vec<Step>],
) -> Option<String> {
    let mut text = as_text(level, title, author)?;
    for solution in solutions.iter().filter(|it| !it.is_empty()) {
        text += "\nSolution\n";
        text.extend(solution.chunks(MOVES_ON_A_LINE).map(|steps| moves::write(steps) + "\n"));
    }
    Some(text + "\n")
}

/// A file of one level: as text if that can hold it, and otherwise as XML.
pub fn write(level: &Level, title: Option<&str>, author: Option<&str>) -> String {
    if let Some(text) = as_text(level, title, author) {
        return text;
    }
    let [title, author] = [title, author].map(|name| name.map(printable));
    let [title, author] = [title, author].map(Option::unwrap_or_default);
    let [title, author] = [&title, &author].map(|name| escape_str_attribute(name));
    let rows = String::from_iter(level.rows().iter().map(|row| format!("<L>{row}</L>\n")));
    format!(
        "<SokobanLevels><LevelCollection><Level Id=\"{title}\" Copyright=\"{author}\">\n\
         {rows}</Level></LevelCollection></SokobanLevels>\n"
    )
}
