//! Makes titles, authors and solutions of the text between boards.

use std::{mem, sync::Arc};

use super::{BoardError, Entry, lines::Lines, wording};
use crate::puzzle::{Level, moves, run_length};

/// A few letters can stand for a million moves, and each solution needs a board to be played on.
/// Solutions past this many moves and cells in a file are left out.
const MOST_TO_CHECK: usize = 50_000_000;
const MOST_SOLUTIONS: usize = 256;
/// A longer line of nothing but moves is no name, whether or not it can be played.
const LONGEST_NAME_OF_MOVES: usize = 20;

#[derive(Default)]
pub struct Notes<'a> {
    entries: Vec<Entry>,
    gap: Gap<'a>,
    author_of_all: Option<Arc<str>>,
    /// For each board, the last `Title:` between it and the one before.
    titles_above: Vec<Option<&'a str>>,
    to_check: usize,
}

/// What has been seen since the last board.
#[derive(Default)]
struct Gap<'a> {
    /// The last line that is no tag. It may be the title of the next board.
    heading: Option<Heading<'a>>,
    tagged_title: Option<&'a str>,
    lines_of_text: usize,
    is_after_text: bool,
    /// The solution that is being read, which may go on in the next line.
    moves: String,
}

struct Heading<'a> {
    text: &'a str,
    has_blank_above: bool,
}

/// If `line` is a bare `Comment:`, this skips to its `Comment-End:`. One that nothing ends is a
/// single line.
pub fn skip_comment(line: &str, lines: &mut Lines) {
    if !matches!(tag_of(line), Some((tag, "")) if tag.eq_ignore_ascii_case("comment")) {
        return;
    }
    let mut ahead = lines.clone();
    while let Some((_, line)) = ahead.next() {
        match tag_of(line).map(|(tag, _)| tag.to_ascii_lowercase()).as_deref() {
            Some("comment-end" | "comment_end") => return *lines = ahead,
            Some("comment") => return,
            _ => {}
        }
    }
}

fn tag_of(line: &str) -> Option<(&str, &str)> {
    let (tag, value) = (line.len() > 2).then(|| line.split_once(':'))??;
    Some((tag.trim_start_matches([';', ' ', '\t']).trim_end(), value.trim()))
}

impl<'a> Notes<'a> {
    pub fn read(&mut self, line: &'a str) {
        let line = if matches!(line.as_bytes(), [] | [b'!'..=b'~']) { line } else { line.trim() };
        if line.is_empty() {
            self.gap.is_after_text = false;
            return self.end_solution();
        }
        if matches!(line.as_bytes(), [b':', b':', ..]) {
            return;
        }
        let has_blank_above = !mem::replace(&mut self.gap.is_after_text, true);
        self.gap.lines_of_text += 1;
        let heading = Heading { text: line, has_blank_above };
        if is_moves(line, !self.gap.moves.is_empty()) {
            // The line above was the heading of these moves. They may yet be a name, such as Lulu.
            self.gap.heading = self.gap.moves.is_empty().then_some(heading);
            return self.gap.moves.push_str(line);
        }
        self.end_solution();
        if self.read_tag(line) {
            // Before the first board, tags describe the collection, and stand apart from its levels.
            self.gap.is_after_text = !self.entries.is_empty();
        } else if !without_ornament(line).is_empty() {
            self.gap.heading = Some(heading);
        }
    }

    /// Whether it is one.
    fn read_tag(&mut self, line: &'a str) -> bool {
        if line.len() < "title:".len() {
            return false;
        }
        let (tag, value) = tag_of(line).unwrap_or((line.trim_start_matches([';', ' ']), ""));
        let (board_above, tag) = (self.entries.last_mut(), tag.to_ascii_lowercase());
        match tag.as_str() {
            _ if tag.split(|mark: char| !mark.is_alphabetic()).next() == Some("solution")
                || tag.contains("solution") && is_moves(value, false) =>
            {
                self.gap.moves.extend(is_moves(value, false).then_some(value));
            }
            _ if !line.contains(':') => return false,
            "title" => {
                self.gap.tagged_title = Some(value);
                board_above.into_iter().for_each(|it| it.title = Some(wording(value)));
            }
            "author" => {
                let author = board_above.map_or(&mut self.author_of_all, |entry| &mut entry.author);
                *author = Some(wording(value).into());
            }
            "chapter" => board_above.into_iter().for_each(|it| it.chapter = Some(wording(value))),
            "advice" => board_above.into_iter().for_each(|it| it.advice = Some(wording(value))),
            "collection" | "comment" | "comment-end" | "comment_end" => {}
            _ => return false,
        }
        true
    }

    fn end_solution(&mut self) {
        if self.gap.moves.is_empty() {
            return;
        }
        if let Some(Entry { level: Ok(level), solutions, .. }) = self.entries.last_mut()
            && solutions.len() < MOST_SOLUTIONS
        {
            // A star marks how far a game had been played when it was saved.
            let moves = self.gap.moves.replace('*', "");
            let cells = (level.size().width * level.size().height) as usize;
            let cost = run_length::length(&moves).min(moves::MOST_MOVES) + cells;
            self.to_check = self.to_check.saturating_add(cost);
            solutions.extend((self.to_check <= MOST_TO_CHECK).then_some(moves));
        }
        self.gap.moves.clear();
    }

    pub fn add_board(&mut self, level: Result<Level, BoardError>) {
        self.end_solution();
        // Text directly under a board has no blank line above it.
        let gap = mem::replace(&mut self.gap, Gap { is_after_text: true, ..Gap::default() });
        let heading = gap.heading.filter(|it| it.has_blank_above || gap.lines_of_text == 1);
        let title = heading.map(|it| it.text).filter(|text| !self.is_game_of_board_above(text));
        let title = title.map(|title| wording(without_ornament(title)));
        self.titles_above.push(gap.tagged_title);
        self.entries.push(Entry::new(title, self.author_of_all.clone(), level));
    }

    fn is_game_of_board_above(&self, line: &str) -> bool {
        let Some(above) = self.entries.last().filter(|_| is_moves(line, false)) else {
            return false;
        };
        let is_name = line.len() <= LONGEST_NAME_OF_MOVES
            && line.chars().all(|mark| mark.is_alphanumeric() || mark == ' ')
            && run_length::length(line) <= LONGEST_NAME_OF_MOVES;
        let can_play = |level: &Level| moves::read(line).is_ok_and(|it| level.can_play(&it));
        !is_name || above.level.as_ref().is_ok_and(can_play)
    }

    pub fn finish(mut self) -> Vec<Entry> {
        // With a `Title:` above every board and none below the last, they were meant as headings.
        let is_above = self.titles_above.iter().all(Option::is_some);
        if is_above && self.entries.len() > 1 && self.gap.tagged_title.is_none() {
            for (entry, title) in self.entries.iter_mut().zip(self.titles_above) {
                entry.title = title.map(wording);
            }
        }
        self.entries
    }
}

/// A line without a letter is a number, unless it goes on from a line of moves.
fn is_moves(line: &str, goes_on: bool) -> bool {
    let (bytes, mut index, mut has_letter) = (line.as_bytes(), 0, goes_on);
    while index < bytes.len() {
        match bytes[index] {
            b'l' | b'u' | b'r' | b'd' | b'L' | b'U' | b'R' | b'D' => has_letter = true,
            // Square brackets hold the jump with which a game in reverse begins.
            b'0'..=b'9' | b'(' | b')' | b'[' | b']' | b'*' | b' ' => {}
            _ => return false,
        }
        index += 1;
    }
    has_letter
}

/// `; ## Two ##` is `Two`, but `#2` stays as it is.
fn without_ornament(line: &str) -> &str {
    if !matches!(line.as_bytes(), [b';' | b'#', ..]) {
        return line;
    }
    let line = line.trim_start_matches(';').trim_start();
    let inner = line.trim_matches('#');
    if inner.is_empty() || inner.starts_with(' ') { inner.trim() } else { line }
}
