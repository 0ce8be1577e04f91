//! Makes other people's text safe to show.

/// Replaces control characters, which could drive a terminal or break a line in two.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_excerpt_is_short_and_cannot_drive_a_terminal() {
        assert_eq!(excerpt("첫 번째", 4), "첫 번째");
        assert_eq!(excerpt("첫 번째", 3), "첫 …");
        assert_eq!(excerpt("\x1b[2J\n", 9), "\u{fffd}[2J\u{fffd}");
    }
}
