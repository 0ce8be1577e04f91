//! The sound effects and the music.

mod dodge;
mod drums;
mod effects;
mod ogg;
mod puzzle;
mod score;
mod tour;
mod track;
mod voice;

use std::path::Path;

use anyhow::Result;

use crate::output;

/// Samples a second.
const RATE: u32 = 32_000;

const DODGE_BEAT_MS: [(&str, u32); 3] = [("slow", 576), ("normal", 480), ("fast", 384)];

// On oggenc's scale. The music is nearly all of the download, so it is packed harder.
const EFFECT_QUALITY: f32 = 5.0;
const MUSIC_QUALITY: f32 = 1.0;

pub fn write_all(assets: &Path) -> Result<()> {
    for effect in effects::ALL {
        let path = assets.join(format!("sounds/{}.ogg", effect.name));
        output::write(&path, ogg::encode(&effect.render()?, EFFECT_QUALITY)?)?;
    }
    let save_music = |name: &str, samples: &[f32]| {
        let path = assets.join(format!("music/{name}.ogg"));
        output::write(&path, ogg::encode_loop(samples, MUSIC_QUALITY)?)
    };
    for piece in puzzle::PIECES {
        save_music(piece.name, &piece.render()?)?;
    }
    for (speed, beat_ms) in DODGE_BEAT_MS {
        save_music(&format!("dodge_{speed}"), &dodge::USUAL.render(beat_ms)?)?;
    }
    for (name, beat_ms, tune) in tour::TUNES {
        save_music(&format!("tour/{name}"), &tune.render(beat_ms)?)?;
    }
    Ok(())
}

fn sample_count(seconds: f32) -> usize {
    (f64::from(seconds) * f64::from(RATE)).round() as usize
}

/// The time of each sample in a sound that lasts `seconds`.
fn instants(seconds: f32) -> impl Iterator<Item = f32> {
    (0..sample_count(seconds)).map(|index| index as f32 / RATE as f32)
}
