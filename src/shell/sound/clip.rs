//! A decoded sound.

use std::{io::Cursor, num::NonZero, sync::Arc};

use lewton::inside_ogg::OggStreamReader;

use crate::phrase::{Phrase, phrase};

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
pub fn decode(bytes: &[u8]) -> Result<Clip, Phrase> {
    const DAMAGED: &str = "asset-damaged-sound";
    let mut reader = OggStreamReader::new(Cursor::new(bytes)).map_err(|_| DAMAGED)?;
    let channels = NonZero::new(reader.ident_hdr.audio_channels.into()).ok_or(DAMAGED)?;
    let rate = NonZero::new(reader.ident_hdr.audio_sample_rate).ok_or(DAMAGED)?;
    if channels.get() > 2 || !(8_000..=96_000).contains(&rate.get()) {
        return Err(phrase!("asset-odd-sound"));
    }
    let most = LONGEST_MINUTES * 60 * rate.get() as usize * usize::from(channels.get());
    let mut samples = Vec::new();
    while let Some(packet) = reader.read_dec_packet_itl().map_err(|_| DAMAGED)? {
        samples.extend(packet);
        if samples.len() > most {
            return Err(phrase!("asset-long-sound", limit = LONGEST_MINUTES));
        }
    }
    if samples.is_empty() {
        return Err(DAMAGED.into());
    }
    Ok(Clip { samples: samples.into(), channels, rate })
}
