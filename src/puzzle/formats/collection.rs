//! Finds the boards in a text, among titles, tags and prose.

use std::sync::Arc;

use super::{Allowance, Entry, FileError, board, lines};

pub fn read(text: &str) -> Result<Vec<Entry>, FileError> {
    if !text.contains('#') && !text.contains('*') {
        return Err(FileError::NoLevel);
    }
    let lines = lines::split(text)?;
    let mut allowance = Allowance::default();
    let mut entries = Vec::new();
    let mut notes = Notes::default();
    let mut titles_above = Vec::new();
    let mut next = 0;
    while let Some(line) = lines.get(next) {
        let height = if notes.in_comment { 0 } else { lines::board_height(&lines[next..]) };
        let rows = &lines[next..next + height];
        if rows.is_empty() {
            notes.read(line.text.trim(), entries.last_mut());
        } else if !rows.iter().all(|row| lines::is_only_walls(&row.text)) {
            titles_above.push(notes.tagged_title.take());
            let level = board::read(rows, &mut allowance)?;
            let author = notes.author_of_all.clone();
            entries.push(Entry::new(notes.heading.take(), author, level));
        }
        next += height.max(1);
    }
    // With a `Title:` above every board and none below the last, they were meant as headings.
    if entries.len() > 1 && notes.tagged_title.is_none() && titles_above.iter().all(Option::is_some)
    {
        entries.iter_mut().zip(titles_above).for_each(|(entry, title)| entry.title = title);
    }
    Ok(entries)
}

/// The text between two boards.
#[derive(Default)]
struct Notes {
    /// The last line of plain text, which is the title of the board after it.
    heading: Option<String>,
    tagged_title: Option<String>,
    author_of_all: Option<Arc<str>>,
    in_comment: bool,
    in_solution: bool,
}

impl Notes {
    fn read(&mut self, line: &str, board_above: Option<&mut Entry>) {
        self.in_solution &= !line.is_empty() && is_moves(line);
        if self.in_solution {
            let solution = board_above.and_then(|entry| entry.solution.as_mut());
            return solution.into_iter().for_each(|moves| moves.push_str(line));
        }
        if line.is_empty() || line.starts_with("::") {
            return;
        }
        let line = line.trim_start_matches(';').trim_start();
        let (tag, value) = line.split_once(':').map_or(("", ""), |it| (it.0.trim(), it.1.trim()));
        match tag.to_ascii_lowercase().as_str() {
            "comment-end" | "comment_end" => self.in_comment = false,
            _ if self.in_comment => {}
            "comment" => self.in_comment = value.is_empty(),
            "title" => {
                self.tagged_title = Some(value.to_owned());
                if let Some(entry) = board_above {
                    entry.title = Some(value.to_owned());
                }
            }
            "author" => {
                let author = board_above.map_or(&mut self.author_of_all, |entry| &mut entry.author);
                *author = Some(value.into());
            }
            "collection" => {}
            "chapter" => board_above.into_iter().for_each(|it| it.chapter = Some(value.into())),
            "advice" => board_above.into_iter().for_each(|it| it.advice = Some(value.into())),
            _ if is_solution_heading(line) => {
                self.in_solution = true;
                let moves = if is_moves(value) { value } else { "" };
                board_above.into_iter().for_each(|it| it.solution = Some(moves.into()));
            }
            _ => {
                let heading = without_ornament(line);
                if !heading.is_empty() {
                    self.heading = Some(heading.to_owned());
                }
            }
        }
    }
}

fn is_moves(text: &str) -> bool {
    text.chars().all(|mark| "lurdLURD0123456789() ".contains(mark))
}

fn is_solution_heading(line: &str) -> bool {
    let word = line.split(|mark: char| !mark.is_alphabetic()).next();
    word.is_some_and(|word| word.eq_ignore_ascii_case("solution"))
}

/// `## Two ##` is `Two`, but `#2` stays as it is.
fn without_ornament(line: &str) -> &str {
    let inner = line.trim_matches('#');
    if inner.is_empty() || inner.starts_with(' ') { inner.trim() } else { line }
}
