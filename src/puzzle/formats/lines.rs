//! Splits a text into lines, whatever ends them, and takes off the marks that quote a mail.

/// It gives each line with its number.
#[derive(Clone)]
pub struct Lines<'a> {
    text: &'a str,
    next: usize,
    number: usize,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, next: 0, number: 0 }
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = (usize, &'a str);

    // It goes byte by byte, because a file may have millions of short lines.
    fn next(&mut self) -> Option<Self::Item> {
        let (bytes, start) = (self.text.as_bytes(), self.next);
        if start >= bytes.len() {
            return None;
        }
        let mut end = start;
        while end < bytes.len() && bytes[end] != b'\n' && bytes[end] != b'\r' {
            end += 1;
        }
        // A file that has been converted twice ends its lines with `\r\r\n`.
        self.next = end
            + match bytes[end..] {
                [b'\r', b'\r', b'\n', ..] => 3,
                [b'\r', b'\n', ..] => 2,
                _ => 1,
            };
        self.number += 1;
        let line = &self.text[start..end];
        Some((self.number, if matches!(bytes[start], b'>' | b' ') { unquoted(line) } else { line }))
    }
}

fn unquoted(mut line: &str) -> &str {
    while let Some(inner) = line.trim_ascii_start().strip_prefix('>') {
        line = inner.strip_prefix(' ').unwrap_or(inner);
    }
    line
}
