//! A square image that can be painted and saved.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use crate::colour::Colour;

pub struct Picture {
    side: u32,
    pixels: Vec<Colour>,
}

impl Picture {
    pub fn filled(side: u32, colour: Colour) -> Self {
        let pixels = vec![colour; (side * side) as usize];
        Self { side, pixels }
    }

    /// Paints through a stencil that holds one coverage value a pixel, in reading order.
    pub fn paint(&mut self, stencil: &[u8], colour: Colour) {
        for (pixel, &coverage) in self.pixels.iter_mut().zip(stencil) {
            let alpha = u16::from(colour.alpha) * u16::from(coverage) / 255;
            *pixel = colour.with_alpha(alpha as u8).over(*pixel);
        }
    }

    /// Writes a PNG, and any folders that lead to it.
    pub fn save(&self, path: &Path) -> Result<()> {
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder)
                .with_context(|| format!("cannot create {}", folder.display()))?;
        }
        fs::write(path, self.encode()?).with_context(|| format!("cannot write {}", path.display()))
    }

    fn encode(&self) -> Result<Vec<u8>> {
        let samples: Vec<u8> = self
            .pixels
            .iter()
            .flat_map(|pixel| pixel.rgb.into_iter().chain([pixel.alpha]))
            .collect();
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.side, self.side);
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_compression(png::Compression::High);
        // Flat colour packs smaller unfiltered.
        encoder.set_filter(png::Filter::NoFilter);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&samples)?;
        writer.finish()?;
        Ok(bytes)
    }
}
