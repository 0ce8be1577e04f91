//! The drum kit.

use std::f32::consts::TAU;

use super::instants;
use super::voice::ease;

/// A sine that dives from 190 Hz to 50 Hz.
pub fn kick() -> Vec<f32> {
    const DIVE_SECONDS: f32 = 0.028;
    strike(0.18, 0.06, |time| {
        let cycles = 50.0 * time + 140.0 * DIVE_SECONDS * (1.0 - (-time / DIVE_SECONDS).exp());
        (TAU * cycles).sin()
    })
}

pub fn snare() -> Vec<f32> {
    let mut hiss = noise();
    let mut dulled = 0.0;
    strike(0.13, 0.028, |time| {
        dulled += 0.45 * (hiss() - dulled);
        dulled + 0.3 * (TAU * 196.0 * time).sin()
    })
}

pub fn hat() -> Vec<f32> {
    let mut hiss = noise();
    strike(0.05, 0.011, |_| hiss())
}

fn strike(seconds: f32, half_life: f32, mut wave: impl FnMut(f32) -> f32) -> Vec<f32> {
    let envelope =
        |time: f32| ease(time / 0.002) * ease((seconds - time) / 0.03) * (-time / half_life).exp2();
    instants(seconds).map(|time| wave(time) * envelope(time)).collect()
}

/// Xorshift from a fixed seed, so that every run makes the same files.
fn noise() -> impl FnMut() -> f32 {
    let mut state = 0x9e37_79b9_u32;
    move || {
        state ^= state << 13;
        state ^= state >> 17;
        state ^= state << 5;
        state.cast_signed() as f32 / i32::MAX as f32
    }
}
