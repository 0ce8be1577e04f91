//! Encodes samples as Ogg Vorbis with `oggenc`.

use std::io::{Cursor, Write};
use std::process::{Command, Stdio};
use std::thread;

use anyhow::{Context, Result, bail, ensure};
use lewton::inside_ogg::OggStreamReader;

use super::RATE;

/// Encodes a loop so that the game decodes it to exactly its own length.
///
/// The game's decoder leaves padding on the end when the last page of a file happens to start
/// where long blocks change to short ones. A slightly different quality moves the pages.
pub fn encode_loop(samples: &[f32], quality: f32) -> Result<Vec<u8>> {
    for hundredths in 0..20u8 {
        let bytes = encode(samples, quality + f32::from(hundredths) / 100.0)?;
        if decoded_length(&bytes)? == samples.len() {
            return Ok(bytes);
        }
    }
    bail!("no quality near {quality} keeps the loop's length")
}

fn decoded_length(bytes: &[u8]) -> Result<usize> {
    let mut reader = OggStreamReader::new(Cursor::new(bytes))?;
    let mut length = 0;
    while let Some(packet) = reader.read_dec_packet_itl()? {
        length += packet.len();
    }
    Ok(length)
}

pub fn encode(samples: &[f32], quality: f32) -> Result<Vec<u8>> {
    let to_bytes = |sample: &f32| ((sample * f32::from(i16::MAX)).round() as i16).to_le_bytes();
    let pcm: Vec<u8> = samples.iter().flat_map(to_bytes).collect();
    let mut encoder = Command::new("oggenc")
        .args(["--quiet", "--raw", "--raw-chan=1", "--raw-bits=16", "--raw-endianness=0"])
        .args([format!("--raw-rate={RATE}"), format!("--quality={quality}")])
        // The serial number is otherwise random, and every run would change the files.
        .args(["--serial=1", "--discard-comments", "-"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .context("cannot run oggenc, which comes with vorbis-tools")?;
    let mut input = encoder.stdin.take().context("oggenc takes no input")?;
    // Fed from a thread, since oggenc stops reading while its output waits.
    let feeder = thread::spawn(move || input.write_all(&pcm));
    let output = encoder.wait_with_output()?;
    ensure!(output.status.success(), "oggenc failed ({})", output.status);
    ensure!(matches!(feeder.join(), Ok(Ok(()))), "oggenc did not read all of the sound");
    Ok(output.stdout)
}
