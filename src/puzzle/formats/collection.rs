//! Finds the boards in a text, among titles, tags and prose. It reads one line at a time, so a
//! long file takes no more memory than its levels do.

use std::mem;

use super::{
    Allowance, Entry, FileError,
    board::{self, LONGEST_SIDE, Line},
    drawing,
    lines::Lines,
    notes::{self, Notes},
};

pub fn read(text: &str) -> Result<Vec<Entry>, FileError> {
    if !text.contains('#') && !text.contains('*') {
        return Err(FileError::NoLevel);
    }
    let (mut reader, mut lines) = (Reader::default(), Lines::new(text));
    let mut decoding = Allowance::default();
    while let Some((number, text)) = lines.next() {
        if !drawing::may_be_row(text) {
            reader.take_prose(text)?;
        } else if let Some(rows) = drawing::decode(number, text, &mut decoding)? {
            rows.into_iter().try_for_each(|row| reader.take(row, ""))?;
        } else {
            reader.take(Line { number, text: text.into(), fault: None }, text)?;
        }
        notes::skip_comment(text, &mut lines);
    }
    reader.take_prose("")?;
    Ok(reader.notes.finish())
}

#[derive(Default)]
struct Reader<'a> {
    notes: Notes<'a>,
    allowance: Allowance,
    /// The board that is being read, up to one row more than a board may have.
    rows: Vec<Line<'a>>,
    /// Lines that belong to that board if a row follows them.
    doubtful: Vec<Line<'a>>,
    /// The last of those as the file has it, unless it is an empty row.
    odd_row: Option<&'a str>,
    /// Where the rows after the board's last empty row begin, or else 0.
    last_part: usize,
}

impl<'a> Reader<'a> {
    /// `source` is what the line says if it turns out to be prose.
    fn take(&mut self, line: Line<'a>, source: &'a str) -> Result<(), FileError> {
        if drawing::is_row(&line.text) {
            return self.take_row(line);
        }
        let is_empty = drawing::is_empty_row(&line.text);
        let may_join = !self.rows.is_empty() && self.odd_row.is_none();
        if !may_join || !is_empty && !drawing::resembles_row(&line.text) {
            return self.take_prose(if is_empty { "" } else { source });
        }
        self.odd_row = (!is_empty).then_some(source);
        self.doubtful.extend((self.doubtful.len() < LONGEST_SIDE).then_some(line));
        Ok(())
    }

    fn take_row(&mut self, row: Line<'a>) -> Result<(), FileError> {
        if self.rows.len() > LONGEST_SIDE {
            // Only its start is kept, and that must not pass for a rule.
            if !drawing::is_only_walls(&row.text) {
                self.rows[LONGEST_SIDE] = row;
            }
            return Ok(());
        }
        let empty_rows = self.doubtful.len() - usize::from(self.odd_row.take().is_some());
        if empty_rows > 0 {
            self.last_part = self.rows.len() + empty_rows;
        }
        self.rows.append(&mut self.doubtful);
        // Dashes between two players are a rule between two boards.
        let has_player = |rows: &[Line]| rows.iter().any(|row| drawing::has_player(&row.text));
        if self.last_part > 0
            && drawing::has_player(&row.text)
            && has_player(&self.rows[..self.last_part])
        {
            let next = self.rows.split_off(self.last_part);
            while self.rows.pop_if(|row| drawing::is_empty_row(&row.text)).is_some() {}
            self.end_board()?;
            self.rows = next;
        }
        self.rows.push(row);
        Ok(())
    }

    fn take_prose(&mut self, line: &'a str) -> Result<(), FileError> {
        if !self.rows.is_empty() {
            self.end_board()?;
            self.doubtful.clear();
            self.odd_row.take().into_iter().for_each(|line| self.notes.read(line));
        }
        self.notes.read(line);
        Ok(())
    }

    fn end_board(&mut self) -> Result<(), FileError> {
        let rows = mem::take(&mut self.rows);
        self.last_part = 0;
        if !rows.iter().all(|row| drawing::is_only_walls(&row.text)) {
            self.notes.add_board(board::read(&rows, &mut self.allowance)?);
        }
        Ok(())
    }
}
