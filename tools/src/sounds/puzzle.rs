//! The puzzles' music: a music box in C major, twelve bars at 90 beats a minute.

use anyhow::Result;

use super::track::Track;
use super::voice::{CHIME, TRIANGLE, Voice};

const STEPS_A_BAR: usize = 8;
const STEP_SECONDS: f32 = 1.0 / 3.0;
const PEAK_DBFS: f32 = -15.0;

const MUSIC_BOX: Voice = Voice::new(CHIME, 0.35).fading(0.008, 0.5);
const HARP: Voice = Voice::new(TRIANGLE, 0.3).fading(0.015, 0.6);
const BASS: Voice = Voice::new(TRIANGLE, 1.2).fading(0.05, 0.3);

/// Each bar's melody, broken chord and bass note.
const BARS: [(&str, &str, &str); 12] = [
    ("E5 - G5 - A5 G5 E5 -", ". G3 C4 E4 . G4 E4 C4", "C3"),
    ("C5 - - D5 E5 - - .", ". E3 A3 C4 . E4 C4 A3", "A2"),
    ("A4 - C5 - D5 C5 A4 -", ". F3 A3 C4 . E4 C4 A3", "F2"),
    ("G4 - - A4 D5 - - .", ". G3 B3 D4 . G4 D4 B3", "G2"),
    ("E5 - G5 - A5 G5 C6 -", ". G3 C4 E4 . G4 E4 C4", "C3"),
    ("B5 - G5 - E5 - - .", ". G3 B3 E4 . G4 E4 B3", "E3"),
    ("A5 - G5 E5 C5 - D5 E5", ". A3 C4 E4 . A4 F4 C4", "F3"),
    ("D5 - - - - - . .", ". G3 C4 D4 . G4 D4 B3", "G2"),
    ("C5 - E5 - A5 - G5 E5", ". E3 A3 C4 . E4 C4 A3", "A2"),
    ("F5 - E5 - C5 - A4 -", ". F3 A3 C4 . F4 C4 A3", "F2"),
    ("D5 - F5 E5 D5 - C5 -", ". F3 A3 D4 . F4 D4 A3", "D3"),
    ("D5 - - - G4 - . .", ". G3 B3 D4 . F4 D4 B3", "G2"),
];

pub fn render() -> Result<Vec<f32>> {
    let mut track = Track::new(STEP_SECONDS);
    let bars = (0..).step_by(STEPS_A_BAR).zip(BARS);
    for (step, (melody, _, _)) in bars.clone() {
        track.play(step, melody, MUSIC_BOX, 1.0)?;
    }
    track.echo(2, 0.16);
    for (step, (_, chord, root)) in bars {
        track.play(step, chord, HARP, 0.4)?;
        track.play(step, &format!("{root} - - - - - - ."), BASS, 0.6)?;
    }
    Ok(track.looped(BARS.len() * STEPS_A_BAR).with_peak(PEAK_DBFS))
}
