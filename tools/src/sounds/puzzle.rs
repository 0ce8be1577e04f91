//! The puzzles' music: one piece for Bombs and for level files, and one for each chapter. All keep
//! to the white keys, as the effects do.

use anyhow::Result;

use super::drums;
use super::track::Track;
use super::voice::{CHIME, SAW, SQUARE, TRIANGLE, Voice};

const PEAK_DBFS: f32 = -15.0;

const MUSIC_BOX: Voice = Voice::new(CHIME, 0.35).fading(0.008, 0.5);
const HARP: Voice = Voice::new(TRIANGLE, 0.3).fading(0.015, 0.6);
const BASS: Voice = Voice::new(TRIANGLE, 1.2).fading(0.05, 0.3);
const MARIMBA: Voice = Voice::new(CHIME, 0.09).fading(0.004, 0.12);
const FLUTE: Voice = Voice::new(TRIANGLE, 1.6).fading(0.07, 0.2);
const ZITHER: Voice = Voice::new(SAW, 0.16).fading(0.004, 0.4);
const REED: Voice = Voice::new(SQUARE, 0.22).fading(0.012, 0.08);
const MIST: Voice = Voice::new(TRIANGLE, 1.5).fading(0.35, 1.0);

pub struct Piece {
    pub name: &'static str,
    step_seconds: f32,
    lead: Voice,
    chords: Voice,
    /// The steps of each bar on which a shaker is heard.
    taps: &'static [usize],
    /// Each bar's melody, broken chord and bass note.
    bars: &'static [(&'static str, &'static str, &'static str)],
}

impl Piece {
    pub fn render(&self) -> Result<Vec<f32>> {
        let steps = self.bars[0].0.split_whitespace().count();
        let mut track = Track::new(self.step_seconds);
        let bars = (0..).step_by(steps).zip(self.bars);
        for (step, (melody, _, _)) in bars.clone() {
            track.play(step, melody, self.lead, 1.0)?;
        }
        track.echo(2, 0.16);
        for (step, (_, chord, root)) in bars {
            track.play(step, chord, self.chords, 0.4)?;
            track.play(step, &format!("{root} {}.", "- ".repeat(steps - 2)), BASS, 0.6)?;
            self.taps.iter().for_each(|tap| track.add(step + tap, &drums::hat(), 0.14));
        }
        Ok(track.looped(self.bars.len() * steps).with_peak(PEAK_DBFS))
    }
}

pub const PIECES: &[Piece] = &[
    // A music box in C major.
    Piece {
        name: "puzzle",
        step_seconds: 1.0 / 3.0,
        lead: MUSIC_BOX,
        chords: HARP,
        taps: &[],
        bars: &[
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
        ],
    },
    // A toddling tune in six-eight.
    Piece {
        name: "little-paws",
        step_seconds: 0.26,
        lead: MARIMBA,
        chords: HARP,
        taps: &[3],
        bars: &[
            ("G4 . C5 E5 . C5", ". G3 C4 . E4 C4", "C3"),
            ("D5 . E5 G5 - .", ". G3 C4 . E4 G4", "C3"),
            ("A5 . G5 F5 . A5", ". A3 C4 . F4 C4", "F2"),
            ("G5 . E5 C5 - .", ". G3 C4 . E4 C4", "E3"),
            ("F5 . E5 D5 . F5", ". A3 D4 . F4 D4", "D3"),
            ("E5 . D5 C5 . A4", ". A3 C4 . E4 C4", "A2"),
            ("B4 C5 D5 G4 . B4", ". G3 B3 . D4 F4", "G2"),
            ("C5 - . . . .", ". G3 C4 E4 G4 E4", "C3"),
            ("A4 . C5 F5 . E5", ". A3 C4 . F4 C4", "F2"),
            ("G4 . C5 E5 . D5", ". G3 C4 . E4 C4", "C3"),
            ("F5 E5 D5 A4 . C5", ". A3 D4 . F4 D4", "D3"),
            ("B4 . D5 G5 - .", ". G3 B3 . D4 F4", "G2"),
        ],
    },
    // A flute over water, on the five notes from G.
    Piece {
        name: "the-bamboo-garden",
        step_seconds: 0.36,
        lead: FLUTE,
        chords: MARIMBA,
        taps: &[],
        bars: &[
            ("D5 - - E5 G5 - - .", "G3 D4 G4 . A4 . G4 D4", "G2"),
            ("A5 - G5 E5 D5 - - .", "G3 D4 E4 . G4 . E4 D4", "G2"),
            ("E5 - - D5 B4 - A4 -", "E3 B3 E4 . G4 . E4 B3", "E2"),
            ("B4 - - - - - . .", "E3 B3 D4 . A4 G4 E4 D4", "E2"),
            ("G4 - A4 - E5 - - G5", "C4 G4 E4 . D4 . E4 G4", "C3"),
            ("A5 - - B5 A5 G5 E5 -", "A3 E4 A4 . G4 . E4 D4", "A2"),
            ("D5 - E5 D5 A4 - B4 -", "D4 A4 G4 . E4 . D4 A3", "D3"),
            ("G4 - - - - - . .", "G3 D4 G4 . B4 A4 G4 D4", "G2"),
        ],
    },
    // A slow zither, on the five notes A B C E F.
    Piece {
        name: "the-old-teahouse",
        step_seconds: 0.42,
        lead: ZITHER,
        chords: HARP,
        taps: &[],
        bars: &[
            ("E5 - . F5 E5 - C5 -", ". . A3 . E4 . . .", "A2"),
            ("B4 - C5 B4 A4 - - .", ". . E3 . A3 . B3 .", "A2"),
            ("F4 - A4 - B4 - C5 E5", ". . A3 . C4 . . .", "F2"),
            ("B4 - - - - . E4 F4", ". . E3 . B3 . . .", "E2"),
            ("A4 - B4 C5 E5 - A5 -", ". . A3 . E4 . C4 .", "A2"),
            ("F5 - E5 C5 E5 - - .", ". . A3 . C4 . F4 .", "F2"),
            ("B4 C5 B4 A4 F4 - E4 -", ". . F3 . B3 . . .", "D3"),
            ("A4 - - - - - . .", ". . E3 A3 B3 C4 E4 .", "A2"),
        ],
    },
    // A busy street tune in D Dorian.
    Piece {
        name: "the-night-market",
        step_seconds: 0.22,
        lead: REED,
        chords: MARIMBA,
        taps: &[2, 5, 6],
        bars: &[
            ("D5 . D5 F5 G5 . A5 .", ". A3 D4 . F4 . D4 A3", "D3"),
            ("C6 A5 G5 . A5 - . .", ". A3 D4 . F4 . D4 A3", "D3"),
            ("G5 . G5 F5 D5 . C5 .", ". G3 B3 . D4 . B3 G3", "G2"),
            ("D5 F5 D5 C5 A4 - . .", ". A3 C4 . E4 . C4 A3", "A2"),
            ("D5 . D5 F5 G5 . A5 .", ". A3 D4 . F4 . D4 A3", "D3"),
            ("C6 . D6 C6 A5 . G5 .", ". A3 C4 . F4 . C4 A3", "F2"),
            ("F5 G5 A5 G5 F5 . C5 .", ". G3 C4 . E4 . C4 G3", "C3"),
            ("D5 - - . . . A4 C5", ". A3 D4 . F4 A4 F4 D4", "D3"),
            ("F5 - . F5 E5 . C5 .", ". A3 C4 . F4 . C4 A3", "F2"),
            ("G5 - . G5 E5 . C5 .", ". G3 C4 . E4 . C4 G3", "C3"),
            ("B4 . D5 . G5 . B5 .", ". G3 B3 . D4 . G4 D4", "G2"),
            ("A5 - - . E5 . C5 .", ". A3 C4 . E4 . C4 A3", "A2"),
        ],
    },
    // Bells in thin air, in F Lydian.
    Piece {
        name: "moon-mountain",
        step_seconds: 0.45,
        lead: MUSIC_BOX,
        chords: MIST,
        taps: &[],
        bars: &[
            ("C6 - - A5 E5 - - .", "A3 - C4 - E4 - - -", "F2"),
            ("B5 - - G5 D5 - - .", "B3 - D4 - G4 - - -", "F2"),
            ("G5 - E5 - B5 - - .", "G3 - B3 - E4 - - -", "E2"),
            ("A5 - - - - - E5 G5", "A3 - C4 - G4 - - -", "A2"),
            ("A5 - C6 - E6 - D6 -", "A3 - F4 - E4 - - -", "D3"),
            ("B5 - - G5 E5 - - .", "B3 - D4 - E4 - - -", "G2"),
            ("E5 - G5 - D6 - B5 -", "G3 - C4 - E4 - - -", "C3"),
            ("C6 - - - - - . .", "A3 - C4 - B3 - - -", "F2"),
        ],
    },
];
