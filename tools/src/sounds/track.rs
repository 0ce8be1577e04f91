//! Mixes sounds on a grid of equal steps.

use anyhow::Result;

use super::voice::Voice;
use super::{sample_count, score};

pub struct Track {
    step_seconds: f32,
    samples: Vec<f32>,
}

impl Track {
    pub fn new(step_seconds: f32) -> Self {
        Self { step_seconds, samples: Vec::new() }
    }

    pub fn add(&mut self, step: usize, sound: &[f32], gain: f32) {
        let start = self.start_of(step);
        self.samples.resize(self.samples.len().max(start + sound.len()), 0.0);
        for (mixed, sample) in self.samples[start..].iter_mut().zip(sound) {
            *mixed += sample * gain;
        }
    }

    pub fn play(&mut self, step: usize, tune: &str, voice: Voice, gain: f32) -> Result<()> {
        for note in score::parse(tune)? {
            let sound = voice.note(note.hertz, note.steps as f32 * self.step_seconds);
            self.add(step + note.first_step, &sound, gain);
        }
        Ok(())
    }

    /// Repeats all that has been played so far, `steps` later.
    pub fn echo(&mut self, steps: usize, gain: f32) {
        self.add(steps, &self.samples.clone(), gain);
    }

    /// Cuts the track to `steps`, and wraps what still rings round to the start.
    pub fn looped(mut self, steps: usize) -> Self {
        let length = self.start_of(steps);
        self.samples.resize(self.samples.len().max(length), 0.0);
        for overhang in self.samples.split_off(length).chunks(length) {
            self.add(0, overhang, 1.0);
        }
        self
    }

    pub fn with_peak(self, dbfs: f32) -> Vec<f32> {
        let peak = self.samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
        let gain = 10f32.powf(dbfs / 20.0) / peak;
        self.samples.iter().map(|sample| sample * gain).collect()
    }

    /// Every step is the same whole number of samples, so that the beat cannot drift.
    fn start_of(&self, step: usize) -> usize {
        step * sample_count(self.step_seconds)
    }
}
