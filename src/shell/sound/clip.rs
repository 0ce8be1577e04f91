//! A decoded sound.

use std::{io::Cursor, num::NonZero, sync::Arc};

use lewton::inside_ogg::OggStreamReader;

const LONGEST_MINUTES: usize = 5;

#[derive(Clone)]
pub struct Clip {
    /// The channels take turns.
    pub samples: Arc<[i16]>,
    pub channels: NonZero<u16>,
    pub rate: NonZero<u32>,
}

impl Clip {
    pub fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.samples, &other.samples)
    }
}

/// Decodes all of it now, so that damage is found here and a loop can start anywhere.
pub fn decode(bytes: &[u8]) -> Result<Clip, String> {
    const DAMAGED: &str = "it is not a whole Ogg Vorbis sound";
    let mut reader = OggStreamReader::new(Cursor::new(bytes)).map_err(|_| DAMAGED)?;
    let channels = NonZero::new(reader.ident_hdr.audio_channels.into()).ok_or(DAMAGED)?;
    let rate = NonZero::new(reader.ident_hdr.audio_sample_rate).ok_or(DAMAGED)?;
    if channels.get() > 2 || !(8_000..=96_000).contains(&rate.get()) {
        return Err("it must be mono or stereo, at 8 to 96 kHz".to_owned());
    }
    let most = LONGEST_MINUTES * 60 * rate.get() as usize * usize::from(channels.get());
    let mut samples = Vec::new();
    while let Some(packet) = reader.read_dec_packet_itl().map_err(|_| DAMAGED)? {
        samples.extend(packet);
        if samples.len() > most {
            return Err(format!("it is longer than {LONGEST_MINUTES} minutes"));
        }
    }
    if samples.is_empty() {
        return Err(DAMAGED.to_owned());
    }
    Ok(Clip { samples: samples.into(), channels, rate })
}
