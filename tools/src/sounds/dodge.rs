//! Dodge's music: loops of 32 beats. Walls come on the beat, so every beat has a kick.

use anyhow::Result;

use super::drums;
use super::track::Track;
use super::voice::{SAW, SQUARE, TRIANGLE, Voice};

const STEPS_A_BEAT: usize = 4;
const STEPS_A_BAR: usize = 4 * STEPS_A_BEAT;
const PEAK_DBFS: f32 = -11.0;

const LEAD: Voice = Voice::new(SQUARE, 0.18).fading(0.005, 0.03);
const RIPPLE: Voice = Voice::new(TRIANGLE, 0.05);
const BASS: Voice = Voice::new(SAW, 0.09).fading(0.004, 0.015);

pub struct Tune {
    pub lead: Voice,
    /// The steps after which the lead is heard again.
    pub echo: usize,
    /// One beat, with `R` for the bar's bass note. It leaves the beat itself to the kick.
    pub bass: &'static str,
    /// The steps of each beat that have a hi-hat.
    pub hats: &'static [usize],
    /// Each bar's melody, the broken chord of each of its beats, and its bass note.
    pub bars: [(&'static str, &'static str, &'static str); 8],
}

/// In A minor.
pub const USUAL: Tune = Tune {
    lead: LEAD,
    echo: 3,
    bass: ". . R R",
    hats: &[2],
    bars: [
        ("A4 - . A4 C5 - E5 - A5 - - G5 E5 - D5 -", "A3 C4 E4 A4", "A2"),
        ("E5 - - C5 - - A4 - C5 - D5 - E5 - . .", "A3 C4 E4 A4", "A2"),
        ("F5 - . F5 E5 - C5 - A4 - - C5 F5 - E5 -", "A3 C4 F4 A4", "F2"),
        ("D5 - - B4 - - G4 - B4 - D5 - G5 - . .", "G3 B3 D4 G4", "G2"),
        ("A4 - . A4 C5 - E5 - A5 - - G5 A5 - B5 -", "A3 C4 E4 A4", "A2"),
        ("C6 - - G5 - - E5 - G5 - E5 - C5 - . .", "G3 C4 E4 G4", "C3"),
        ("F5 - . F5 A5 - F5 - D5 - - E5 F5 - A5 -", "A3 D4 F4 A4", "D3"),
        ("G5 - - E5 - - B4 - E5 D5 C5 B4 G4 - . .", "G3 B3 E4 G4", "E2"),
    ],
};

impl Tune {
    pub fn render(&self, beat_ms: u32) -> Result<Vec<f32>> {
        let mut track = Track::new(beat_ms as f32 / 1000.0 / STEPS_A_BEAT as f32);
        for (bar, (melody, _, _)) in self.bars.iter().enumerate() {
            track.play(bar * STEPS_A_BAR, melody, self.lead, 0.3)?;
        }
        track.echo(self.echo, 0.2);
        let (kick, snare, hat) = (drums::kick(), drums::snare(), drums::hat());
        let steps = self.bars.len() * STEPS_A_BAR;
        for (beat, step) in (0..steps).step_by(STEPS_A_BEAT).enumerate() {
            let (_, chord, root) = self.bars[step / STEPS_A_BAR];
            track.play(step, chord, RIPPLE, 0.14)?;
            track.play(step, &self.bass.replace('R', root), BASS, 0.3)?;
            track.add(step, &kick, 1.0);
            self.hats.iter().for_each(|tap| track.add(step + tap, &hat, 0.16));
            if beat % 2 == 1 {
                track.add(step, &snare, 0.45);
            }
        }
        Ok(track.looped(steps).with_peak(PEAK_DBFS))
    }
}
