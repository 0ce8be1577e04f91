//! Reads tunes written one word a step: a note (`C4`, `F#5`), `-` to hold it, or `.` to rest.

use anyhow::{Context, Result};

#[derive(Debug, PartialEq)]
pub struct Note {
    pub first_step: usize,
    pub steps: usize,
    pub hertz: f32,
}

const OCTAVE: [&str; 12] = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];

pub fn parse(score: &str) -> Result<Vec<Note>> {
    let words: Vec<_> = score.split_whitespace().collect();
    let mut notes = Vec::new();
    for (first_step, word) in
        words.iter().enumerate().filter(|(_, word)| !matches!(**word, "-" | "."))
    {
        let held = words[first_step + 1..].iter().take_while(|&&word| word == "-").count();
        let hertz = pitch(word).with_context(|| format!("{word:?} is not a note"))?;
        notes.push(Note { first_step, steps: 1 + held, hertz });
    }
    Ok(notes)
}

fn pitch(word: &str) -> Option<f32> {
    let (name, octave) = word.split_at_checked(word.len() - 1)?;
    let semitones_above_a = OCTAVE.iter().position(|&it| it == name)? as f32 - 9.0;
    Some(440.0 * (octave.parse::<f32>().ok()? - 4.0 + semitones_above_a / 12.0).exp2())
}

#[cfg(test)]
mod tests {
    use super::{Note, parse};

    #[test]
    fn notes_are_held_and_rests_take_time() {
        let held = Note { first_step: 0, steps: 2, hertz: 440.0 };
        let after_rest = Note { first_step: 3, steps: 1, hertz: 220.0 };
        assert_eq!(parse("A4 - . A3").unwrap(), [held, after_rest]);
    }

    #[test]
    fn an_unknown_word_is_an_error() {
        assert!(parse("A4 H2").unwrap_err().to_string().contains("H2"));
    }
}
