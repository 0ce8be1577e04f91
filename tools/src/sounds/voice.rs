//! The pitched instruments: chip waveforms cut down to a few harmonics, so that none is harsh.

use std::f32::consts::TAU;

use super::instants;

pub const TRIANGLE: &[f32] = &[1.0, 0.0, -0.111, 0.0, 0.04];
pub const SQUARE: &[f32] = &[1.0, 0.0, 0.3, 0.0, 0.14, 0.0, 0.06];
pub const SAW: &[f32] = &[1.0, 0.5, 0.33, 0.22, 0.15, 0.1, 0.06, 0.03];
pub const CHIME: &[f32] = &[1.0, 0.22, 0.06, 0.08];

#[derive(Clone, Copy)]
pub struct Voice {
    /// The strength of each harmonic, lowest first.
    harmonics: &'static [f32],
    /// Seconds in which a held note loses half of its strength.
    half_life: f32,
    attack: f32,
    release: f32,
    semitones_a_second: f32,
}

impl Voice {
    pub const fn new(harmonics: &'static [f32], half_life: f32) -> Self {
        Self { harmonics, half_life, attack: 0.005, release: 0.04, semitones_a_second: 0.0 }
    }

    /// Takes `attack` seconds to swell, and `release` seconds to die away after the note's end.
    pub const fn fading(self, attack: f32, release: f32) -> Self {
        Self { attack, release, ..self }
    }

    pub const fn gliding(self, semitones_a_second: f32) -> Self {
        Self { semitones_a_second, ..self }
    }

    pub fn note(&self, hertz: f32, seconds: f32) -> Vec<f32> {
        let mut phase = 0.0;
        let sample = |time: f32| {
            let waves = (1u8..)
                .zip(self.harmonics)
                .map(|(multiple, strength)| strength * (TAU * phase * f32::from(multiple)).sin());
            let wave: f32 = waves.sum();
            let pitch = hertz * (time * self.semitones_a_second / 12.0).exp2();
            phase = (phase + pitch / super::RATE as f32).fract();
            wave * self.envelope(time, seconds)
        };
        instants(seconds + self.release).map(sample).collect()
    }

    fn envelope(&self, time: f32, held: f32) -> f32 {
        let swell = ease(time / self.attack);
        let fade = ease(1.0 - (time - held) / self.release);
        swell * fade * (-time / self.half_life).exp2()
    }
}

/// Rises from 0 to 1 without a corner, which would be heard as a click.
pub fn ease(progress: f32) -> f32 {
    let progress = progress.clamp(0.0, 1.0);
    progress * progress * (3.0 - 2.0 * progress)
}
