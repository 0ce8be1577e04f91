//! The sound effects. They keep to the white keys, as the music does.

use anyhow::Result;

use super::sample_count;
use super::track::Track;
use super::voice::{CHIME, SAW, SQUARE, TRIANGLE, Voice};

/// Silence at both ends, where the encoder's smearing can die away.
const MARGIN_SECONDS: f32 = 0.004;

pub struct Effect {
    pub name: &'static str,
    peak_dbfs: f32,
    step_seconds: f32,
    /// Each part's tune, voice and gain.
    parts: &'static [(&'static str, Voice, f32)],
}

impl Effect {
    pub fn render(&self) -> Result<Vec<f32>> {
        let mut track = Track::new(self.step_seconds);
        for &(tune, voice, gain) in self.parts {
            track.play(0, tune, voice, gain)?;
        }
        let margin = vec![0.0; sample_count(MARGIN_SECONDS)];
        Ok([margin.clone(), track.with_peak(self.peak_dbfs), margin].concat())
    }
}

const BELL: Voice = Voice::new(CHIME, 0.09).fading(0.004, 0.2);
const THUD: Voice = Voice::new(TRIANGLE, 0.025).gliding(-110.0);
const HORN: Voice = Voice::new(SQUARE, 0.25).fading(0.006, 0.08);
const BASS: Voice = Voice::new(TRIANGLE, 0.3).fading(0.006, 0.1);

pub const ALL: &[Effect] = &[
    Effect {
        name: "step",
        peak_dbfs: -23.0,
        step_seconds: 0.02,
        parts: &[("G4", Voice::new(TRIANGLE, 0.012).gliding(-120.0), 1.0)],
    },
    Effect {
        name: "push",
        peak_dbfs: -11.0,
        step_seconds: 0.08,
        parts: &[("D3", Voice::new(SAW, 0.04).gliding(50.0), 0.7), (". A2", THUD, 1.0)],
    },
    Effect {
        name: "placed",
        peak_dbfs: -7.0,
        step_seconds: 0.065,
        parts: &[("G5 C6 -", BELL, 1.0), ("C5 E5 -", BELL, 0.5)],
    },
    Effect {
        name: "blocked",
        peak_dbfs: -12.0,
        step_seconds: 0.06,
        parts: &[("C3", Voice::new(SQUARE, 0.025).gliding(-70.0), 1.0)],
    },
    Effect {
        name: "undo",
        peak_dbfs: -13.0,
        step_seconds: 0.045,
        parts: &[("E5 A4", Voice::new(TRIANGLE, 0.035).gliding(-30.0), 1.0)],
    },
    Effect {
        name: "eat",
        peak_dbfs: -9.0,
        step_seconds: 0.045,
        parts: &[("C5 G5", Voice::new(SQUARE, 0.04).gliding(60.0), 1.0)],
    },
    Effect {
        name: "win",
        peak_dbfs: -5.0,
        step_seconds: 0.09,
        parts: &[
            ("C5 E5 G5 C6 - G5 A5 B5 C6 - - - - -", HORN, 1.0),
            (". . . E5 - . F5 D5 E5 - - - - -", HORN, 0.5),
            ("C3 - - G3 - - F3 G3 C4 - - - - -", BASS, 0.9),
        ],
    },
    Effect {
        name: "lose",
        peak_dbfs: -6.0,
        step_seconds: 0.13,
        parts: &[
            ("E5 C5 B4 A4 - - -", HORN.gliding(-2.0), 1.0),
            ("A3 - E3 A2 - - -", BASS.gliding(-2.0), 1.0),
        ],
    },
    Effect {
        name: "star",
        peak_dbfs: -9.0,
        step_seconds: 0.04,
        parts: &[("G5 C6 - -", BELL, 1.0), ("C4", Voice::new(TRIANGLE, 0.02).gliding(-90.0), 0.6)],
    },
    Effect {
        name: "best",
        peak_dbfs: -7.0,
        step_seconds: 0.055,
        parts: &[("G5 C6 E6 G6 - E6 G6 - -", BELL, 1.0), ("C5 - G5 - - . C6 - -", HORN, 0.4)],
    },
    Effect {
        name: "menu",
        peak_dbfs: -22.0,
        step_seconds: 0.025,
        parts: &[("A5", Voice::new(TRIANGLE, 0.015), 1.0)],
    },
    Effect {
        name: "rank",
        peak_dbfs: -5.0,
        step_seconds: 0.06,
        parts: &[("E5 A5 C6 E6 - - -", HORN, 1.0), ("A4 C5 E5 A5 - - -", BELL, 0.7)],
    },
];
