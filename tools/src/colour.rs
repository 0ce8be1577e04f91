//! Colours as a PNG stores them.

/// An sRGB colour whose channels are not multiplied by its alpha.
#[derive(Clone, Copy)]
pub struct Colour {
    pub rgb: [u8; 3],
    pub alpha: u8,
}

impl Colour {
    /// An opaque colour from `0xRRGGBB`.
    pub const fn hex(value: u32) -> Self {
        let [_, red, green, blue] = value.to_be_bytes();
        Self { rgb: [red, green, blue], alpha: u8::MAX }
    }

    pub const fn with_alpha(self, alpha: u8) -> Self {
        Self { alpha, ..self }
    }

    pub const CLEAR: Self = Self::hex(0).with_alpha(0);

    /// As `theme.toml` spells it.
    pub fn to_hex(self) -> String {
        format!("#{:02x}{:02x}{:02x}", self.rgb[0], self.rgb[1], self.rgb[2])
    }

    /// This colour with `percent` of `other` stirred in.
    pub fn mixed(self, other: Self, percent: u8) -> Self {
        other.with_alpha((u16::from(percent) * 255 / 100) as u8).over(self)
    }

    /// This colour laid on top of `below`.
    pub fn over(self, below: Self) -> Self {
        let top_share = f32::from(self.alpha);
        let below_share = f32::from(below.alpha) * (1.0 - top_share / 255.0);
        let total = top_share + below_share;
        if total == 0.0 {
            return below;
        }
        let mix = |channel: usize| {
            let sum = f32::from(self.rgb[channel]) * top_share
                + f32::from(below.rgb[channel]) * below_share;
            (sum / total).round() as u8
        };
        Self { rgb: [mix(0), mix(1), mix(2)], alpha: total.round() as u8 }
    }
}
