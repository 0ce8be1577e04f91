//! Measures the shipped audio as the game decodes it. `--nocapture` shows the figures.

use std::env;
use std::fs::{self, File};
use std::path::PathBuf;
use std::sync::LazyLock;

use lewton::inside_ogg::OggStreamReader;

const RATE: u32 = 32_000;
const SAMPLES_A_MS: usize = RATE as usize / 1000;
const EFFECT_NAMES: [&str; 12] = [
    "step", "push", "placed", "blocked", "undo", "eat", "win", "lose", "menu", "rank", "star",
    "best",
];
const PUZZLE_MUSIC: [&str; 6] = [
    "puzzle",
    "little-paws",
    "the-bamboo-garden",
    "the-old-teahouse",
    "the-night-market",
    "moon-mountain",
];

/// Each piece with its beat in milliseconds. Those of the Tour are as its stages say.
static DODGE_MUSIC: LazyLock<Vec<(String, usize)>> = LazyLock::new(|| {
    let usual = [("dodge_slow", 576), ("dodge_normal", 480), ("dodge_fast", 384)];
    let of_tour = fs::read_dir(assets().join("tour")).unwrap().map(|entry| {
        let stage = fs::read_to_string(entry.unwrap().path()).unwrap();
        let value = |key| stage.lines().find_map(|line| line.strip_prefix(key)).unwrap();
        (format!("tour/{}", value("Music: ")), value("Beat: ").parse().unwrap())
    });
    usual.into_iter().map(|(name, ms)| (name.to_owned(), ms)).chain(of_tour).collect()
});

static EFFECTS: LazyLock<[Sound; 12]> =
    LazyLock::new(|| EFFECT_NAMES.map(|name| Sound::load("sounds", name)));
static MUSIC: LazyLock<Vec<Sound>> = LazyLock::new(|| {
    let names = PUZZLE_MUSIC.into_iter().chain(DODGE_MUSIC.iter().map(|it| &*it.0));
    names.map(|name| Sound::load("music", name)).collect()
});

fn assets() -> PathBuf {
    PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap()).with_file_name("assets")
}

struct Sound {
    name: &'static str,
    file_bytes: u64,
    samples: Vec<f32>,
}

impl Sound {
    fn load(folder: &str, name: &'static str) -> Self {
        let path = assets().join(format!("{folder}/{name}.ogg"));
        let mut reader = OggStreamReader::new(File::open(&path).unwrap()).unwrap();
        assert_eq!(
            (reader.ident_hdr.audio_channels, reader.ident_hdr.audio_sample_rate),
            (1, RATE)
        );
        assert!(reader.comment_hdr.comment_list.is_empty(), "{name} has tags");
        let mut samples = Vec::new();
        while let Some(packet) = reader.read_dec_packet_itl().unwrap() {
            samples.extend(packet.into_iter().map(|sample| f32::from(sample) / 32768.0));
        }
        Self { name, file_bytes: fs::metadata(path).unwrap().len(), samples }
    }
}

fn peak_dbfs(samples: &[f32]) -> f32 {
    20.0 * samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak)).log10()
}

fn rms_dbfs(samples: &[f32]) -> f32 {
    10.0 * (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32)
        .log10()
}

fn music(name: &str) -> &'static [f32] {
    &MUSIC.iter().find(|track| track.name == name).unwrap().samples
}

#[test]
fn nothing_clips() {
    for Sound { name, samples, .. } in EFFECTS.iter().chain(&*MUSIC) {
        let (peak, rms) = (peak_dbfs(samples), rms_dbfs(samples));
        println!("{name}: {} samples, peak {peak:.1} dBFS, RMS {rms:.1} dBFS", samples.len());
        assert!((-30.0..-1.0).contains(&peak), "{name} peaks at {peak} dBFS");
    }
}

#[test]
fn effects_start_and_end_near_silence() {
    for Sound { name, samples, .. } in &*EFFECTS {
        let start = peak_dbfs(&samples[..SAMPLES_A_MS]);
        let end = peak_dbfs(&samples[samples.len() - SAMPLES_A_MS..]);
        println!("{name}: starts at {start:.1} dBFS, ends at {end:.1} dBFS");
        assert!(start.max(end) < -50.0, "{name} would click");
    }
}

#[test]
fn a_loop_seam_is_an_ordinary_step() {
    for Sound { name, samples, .. } in &*MUSIC {
        let seam = (samples[0] - samples[samples.len() - 1]).abs();
        let larger = samples.windows(2).filter(|pair| (pair[1] - pair[0]).abs() >= seam).count();
        let percent = 100 * larger / samples.len();
        println!("{name}: the seam steps by {seam:.4}; {percent}% of steps are as large");
        assert!(percent >= 10, "{name} would click");
    }
}

#[test]
fn dodge_loops_last_exactly_32_beats() {
    for (name, beat_ms) in &*DODGE_MUSIC {
        assert_eq!(music(name).len(), 32 * beat_ms * SAMPLES_A_MS, "{name}");
    }
}

#[test]
fn every_dodge_beat_starts_with_a_kick() {
    let window = 20 * SAMPLES_A_MS;
    for (name, beat_ms) in &*DODGE_MUSIC {
        for beat in music(name).chunks(beat_ms * SAMPLES_A_MS) {
            let accent = rms_dbfs(&beat[..window]) - rms_dbfs(&beat[beat.len() - window..]);
            assert!(accent > 6.0, "a beat of {name} stands out by only {accent} dB");
        }
    }
}

#[test]
fn the_audio_that_every_visit_fetches_is_a_small_download() {
    let music = MUSIC.iter().filter(|it| !it.name.starts_with("tour/"));
    let bytes: u64 = EFFECTS.iter().chain(music).map(|sound| sound.file_bytes).sum();
    println!("all audio: {bytes} bytes");
    assert!(bytes < 1_000_000);
}
