//! Finds the boards in a text, among titles, tags and prose.

use super::{Entry, board};

pub fn read(text: &str) -> Vec<Entry> {
    let text = text.replace("\r\n", "\n");
    let lines: Vec<&str> = text.split(['\n', '\r']).collect();
    let mut entries = Vec::new();
    let mut notes = Notes::default();
    let mut titles_above = Vec::new();
    let mut next = 0;
    while let Some(line) = lines.get(next) {
        let height = if notes.in_comment { 0 } else { board_height(&lines[next..]) };
        let rows = &lines[next..next + height];
        if rows.is_empty() {
            notes.read(line.trim(), entries.last_mut());
        } else if !rows.iter().all(|row| is_only_walls(row)) {
            titles_above.push(notes.tagged_title.take());
            let level = board::read(next + 1, rows);
            entries.push(Entry { title: notes.heading.take(), level });
        }
        next += height.max(1);
    }
    // With a `Title:` above every board and none below the last, they were meant as headings.
    if entries.len() > 1 && notes.tagged_title.is_none() && titles_above.iter().all(Option::is_some)
    {
        entries.iter_mut().zip(titles_above).for_each(|(entry, title)| entry.title = title);
    }
    entries
}

/// How many of the first `lines` are rows of one board.
fn board_height(lines: &[&str]) -> usize {
    let is_part = |index: usize| {
        let is_between_rows = index > 0 && lines.get(index + 1).is_some_and(|next| is_row(next));
        is_row(lines[index]) || is_between_rows && resembles_row(lines[index])
    };
    (0..lines.len()).take_while(|&index| is_part(index)).count()
}

fn is_row(line: &str) -> bool {
    let marks = board::marks(line);
    let ends = ['#', '*', 'B', 'S'];
    marks.starts_with(ends) && marks.ends_with(ends) && is_drawing(marks)
}

/// A row with a gap in its wall, or with a typing mistake, must not cut its board in two.
fn resembles_row(line: &str) -> bool {
    let marks = board::marks(line);
    let strays = || marks.chars().filter(|&mark| !board::is_board_character(mark));
    let is_heading = strays().count() > 2 || strays().any(|mark| mark.is_ascii_digit());
    marks.starts_with('#') && marks.ends_with('#') && !is_heading
        || marks.contains('#') && is_drawing(marks)
}

fn is_drawing(marks: &str) -> bool {
    let is_words = marks.chars().all(|mark| mark.is_alphabetic() || mark == ' ');
    marks.chars().all(board::is_board_character) && !is_words
}

fn is_only_walls(row: &str) -> bool {
    row.split('#').all(|between| board::marks(between).is_empty())
}

/// The text between two boards.
#[derive(Default)]
struct Notes {
    /// The last line of plain text, which is the title of the board after it.
    heading: Option<String>,
    tagged_title: Option<String>,
    in_comment: bool,
}

impl Notes {
    fn read(&mut self, line: &str, board_above: Option<&mut Entry>) {
        let (tag, value) = line.split_once(':').unwrap_or_default();
        let value = value.trim();
        match tag.trim().to_ascii_lowercase().as_str() {
            "comment-end" | "comment_end" => self.in_comment = false,
            _ if self.in_comment || line.starts_with("::") => {}
            "comment" => self.in_comment = value.is_empty(),
            "title" => {
                self.tagged_title = Some(value.to_owned());
                if let Some(entry) = board_above {
                    entry.title = Some(value.to_owned());
                }
            }
            "author" | "collection" | "solution" => {}
            _ => {
                let heading = line.trim_start_matches(';').trim_matches('#').trim();
                if !heading.is_empty() {
                    self.heading = Some(heading.to_owned());
                }
            }
        }
    }
}
